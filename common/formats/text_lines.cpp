#include "common/formats/text_lines.hpp"

#include <algorithm>

namespace isosweep::formats {
namespace {

// The last is the end-of-file mark that some DOS editors append.
constexpr std::string_view blank_characters = " \t\r\n\f\v\x1a";
constexpr std::string_view no_break_space = "\xC2\xA0";

}  // namespace

std::optional<std::string> decode_utf16(std::string_view bytes) {
  if (bytes.size() < 2 || bytes.size() % 2 != 0) return std::nullopt;
  const bool marked = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  if (!marked && (bytes[0] == 0) == (bytes[1] == 0)) return std::nullopt;
  const std::size_t high = bytes[0] == '\xFE' || bytes[0] == 0 ? 0 : 1;
  std::string text;
  text.reserve(bytes.size() / 2);
  for (std::size_t unit = marked ? 2 : 0; unit < bytes.size(); unit += 2) {
    const auto low = static_cast<unsigned char>(bytes[unit + 1 - high]);
    const bool latin = bytes[unit + high] == 0;
    text += latin && low < 0x80 ? static_cast<char>(low) : (latin && low == 0xA0 ? ' ' : '?');
  }
  if (!starts_like_text(text)) return std::nullopt;
  return text;
}

bool starts_like_text(std::string_view bytes) {
  // Both binary formats have a small number in their first few bytes.
  const std::string_view start = bytes.substr(0, 12);
  return std::none_of(start.begin(), start.end(), [](char byte) {
    return static_cast<unsigned char>(byte) < ' ' && blank_characters.find(byte) == std::string_view::npos;
  });
}

std::string_view trimmed(std::string_view text) {
  const auto is_blank = [](char character) { return blank_characters.find(character) != std::string_view::npos; };
  while (!text.empty() && (is_blank(text.front()) || text.starts_with(no_break_space))) {
    text.remove_prefix(is_blank(text.front()) ? 1 : no_break_space.size());
  }
  while (!text.empty() && (is_blank(text.back()) || text.ends_with(no_break_space))) {
    text.remove_suffix(is_blank(text.back()) ? 1 : no_break_space.size());
  }
  return text;
}

std::string describe_character(char character) {
  if (character >= ' ' && character <= '~') return {'\'', character, '\''};
  constexpr std::string_view digits = "0123456789ABCDEF";
  const auto code = static_cast<unsigned char>(character);
  return std::string("the byte 0x") + digits[code / 16] + digits[code % 16];
}

LineReader::LineReader(std::string_view text) : rest_(text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  while (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
}

std::optional<Line> LineReader::next() {
  while (!rest_.empty()) {
    const auto* const end = std::find_if(rest_.begin(), rest_.end(), [](char c) { return c == '\r' || c == '\n'; });
    const std::string_view whole(rest_.begin(), end);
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
