#include "client/ui/words.hpp"

#include <charconv>
#include <cmath>
#include <string>

#include "client/ui/style.hpp"

namespace isosweep::ui {

std::string_view trimmed(std::string_view text) {
  const auto first = text.find_first_not_of(css_spaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(css_spaces) - first + 1);
}

std::vector<std::string_view> pieces(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> found;
  for (std::size_t start = 0; start < text.size();) {
    const auto end = std::min(text.find_first_of(separators, start), text.size());
    if (const auto piece = trimmed(text.substr(start, end - start)); !piece.empty()) found.push_back(piece);
    start = end + 1;
  }
  return found;
}

float parse_number(std::string_view text) {
  float number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) {
    throw StyleError("'" + std::string(text) + "' is not a number");
  }
  return number;
}

}  // namespace isosweep::ui
