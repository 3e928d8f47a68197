#include "client/ui/style/words.hpp"

#include <cmath>
#include <limits>
#include <string>

#include "client/ui/style/style.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"

namespace isosweep::ui {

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
  const std::optional<double> number = parse_decimal(text);
  if (!number || std::abs(*number) > std::numeric_limits<float>::max()) {
    throw StyleError("'" + std::string(text) + "' is not a number");
  }
  return static_cast<float>(*number);
}

}  // namespace isosweep::ui
