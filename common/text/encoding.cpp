#include "common/text/encoding.hpp"

#include <algorithm>

#include "common/text/trim.hpp"

namespace isosweep {
namespace {

constexpr std::size_t telling_characters = 12;
constexpr char32_t replacement_character = 0xFFFD;

void append_utf8(std::string& text, char32_t code) {
  const unsigned following = code < 0x80 ? 0 : (code < 0x800 ? 1 : (code < 0x10000 ? 2 : 3));
  const unsigned lead = following == 0 ? 0 : 0xFF80U >> following;
  text += static_cast<char>(lead | code >> (6 * following));
  for (unsigned left = following; left > 0; --left) text += static_cast<char>(0x80U | (code >> (6 * left - 6) & 0x3FU));
}

std::string utf16_as_utf8(std::string_view bytes) {
  const std::size_t high = bytes[0] == '\xFE' || bytes[0] == 0 ? 0 : 1;
  const auto unit_at = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return replacement_character;
    return char32_t{static_cast<unsigned char>(bytes[at + high])} << 8U |
           static_cast<unsigned char>(bytes[at + 1 - high]);
  };
  std::string text;
  text.reserve(bytes.size() / 2);
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t code = unit_at(at);
    if ((code & 0xFC00U) == 0xD800 && (unit_at(at + 2) & 0xFC00U) == 0xDC00) {
      at += 2;
      code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit_at(at) & 0x3FFU);
    }
    append_utf8(text, (code & 0x1FF800U) == 0xD800 ? replacement_character : code);
  }
  return text;
}

}  // namespace

bool starts_like_text(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, telling_characters);
  return std::none_of(start.begin(), start.end(), [](char byte) {
    return static_cast<unsigned char>(byte) < ' ' && blank_characters.find(byte) == std::string_view::npos;
  });
}

bool is_utf16(std::string_view bytes) {
  if (bytes.size() < 2) return false;
  const bool marked = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  if (!marked && (bytes[0] == 0) == (bytes[1] == 0)) return false;
  return starts_like_text(utf16_as_utf8(bytes.substr(0, 2 * telling_characters)));
}

std::string decode_text(std::string_view bytes) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::string text = is_utf16(bytes) ? utf16_as_utf8(bytes) : std::string(bytes);
  std::size_t marks = 0;
  while (std::string_view(text).substr(marks).starts_with(byte_order_mark)) marks += byte_order_mark.size();
  text.erase(0, marks);
  return text;
}

}  // namespace isosweep
