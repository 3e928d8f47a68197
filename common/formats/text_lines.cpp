#include "common/formats/text_lines.hpp"

#include <algorithm>

#include "common/text/trim.hpp"

namespace isosweep::formats {

Phrase describe_character(char character) {
  if (character >= ' ' && character <= '~') return {"file_error.character", {{"character", std::string(1, character)}}};
  constexpr std::string_view digits = "0123456789ABCDEF";
  const auto code = static_cast<unsigned char>(character);
  return {"file_error.byte", {{"code", std::string{digits[code / 16], digits[code % 16]}}}};
}

LineReader::LineReader(std::string_view text) : rest_(text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  while (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
}

std::optional<Line> LineReader::next() {
  while (!rest_.empty()) {
    const auto* const end = std::find_if(rest_.begin(), rest_.end(), [](char c) { return c == '\r' || c == '\n'; });
    const std::string_view whole = rest_.substr(0, static_cast<std::size_t>(end - rest_.begin()));
    rest_.remove_prefix(whole.size());
    // CRLF that went through a second conversion has two CRs, and is still one line end.
    const std::size_t ending = rest_.starts_with("\r\r\n") ? 3 : (rest_.starts_with("\r\n") ? 2 : 1);
    rest_.remove_prefix(std::min(ending, rest_.size()));
    ++number_;
    const std::string_view text = trimmed(whole);
    if (!text.empty()) return Line{text, number_, static_cast<int>(text.data() - whole.data())};
  }
  return std::nullopt;
}

}  // namespace isosweep::formats
