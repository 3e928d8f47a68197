#include "client/ui/text/unicode.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

#include "client/ui/text/line_rules.hpp"

namespace isosweep::ui {
namespace {

// Reads the code point at `offset` and moves past it.
utf8proc_int32_t take_code_point(std::string_view text, std::size_t& offset) {
  utf8proc_int32_t code_point = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + offset),
                                       static_cast<utf8proc_ssize_t>(text.size() - offset), &code_point);
  offset += length > 0 ? static_cast<std::size_t>(length) : 1;
  return length > 0 ? code_point : 0xFFFD;
}

utf8proc_category_t category_of(char32_t code_point) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
}

bool is_line_break_or_tab(char32_t code_point) {
  return code_point == '\n' || code_point == '\t' || code_point == 0x2028 || code_point == 0x2029;
}

bool is_direction_control(char32_t code_point) {
  return (code_point >= 0x202A && code_point <= 0x202E) || (code_point >= 0x2066 && code_point <= 0x2069);
}

bool is_hangul(utf8proc_int32_t code_point) {
  const auto kind = utf8proc_get_property(code_point)->boundclass;
  return kind >= UTF8PROC_BOUNDCLASS_L && kind <= UTF8PROC_BOUNDCLASS_LVT;
}

}  // namespace

std::u32string code_points(std::string_view text) {
  std::u32string decoded;
  for (std::size_t offset = 0; offset < text.size();)
    decoded.push_back(static_cast<char32_t>(take_code_point(text, offset)));
  return decoded;
}

std::string utf8(char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  if (!utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(code_point))) code_point = 0xFFFD;
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  return {bytes.begin(), bytes.begin() + length};
}

std::vector<std::size_t> character_boundaries(std::string_view text) {
  std::vector<std::size_t> boundaries;
  utf8proc_int32_t previous = 0;
  utf8proc_int32_t state = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t start = offset;
    const auto code_point = take_code_point(text, offset);
    if (start == 0 || utf8proc_grapheme_break_stateful(previous, code_point, &state)) boundaries.push_back(start);
    previous = code_point;
  }
  boundaries.push_back(text.size());
  return boundaries;
}

std::vector<std::size_t> line_breaks(std::string_view text) {
  std::vector<std::size_t> breaks;
  const std::string allowed = may_start_line(text);
  utf8proc_int32_t before = 0;
  for (const std::size_t boundary : character_boundaries(text)) {
    if (boundary == text.size()) break;
    std::size_t offset = boundary;
    const auto after = take_code_point(text, offset);
    const bool in_korean_word = before != ' ' && (is_hangul(before) || is_hangul(after));
    if (boundary > 0 && allowed[boundary] != 0 && !in_korean_word) breaks.push_back(boundary);
    before = after;
  }
  breaks.push_back(text.size());
  return breaks;
}

std::string single_line(std::string_view text) {
  std::string line;
  bool broken = false;
  for (const char32_t code_point : code_points(text)) {
    if (is_line_break_or_tab(code_point)) {
      broken = !line.empty();
    } else if (category_of(code_point) != UTF8PROC_CATEGORY_CC && !is_direction_control(code_point) &&
               code_point != 0xFEFF) {
      if (broken) line += ' ';
      line += utf8(code_point);
      broken = false;
    }
  }
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> composed(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(line.c_str())), std::free);
  return composed ? reinterpret_cast<const char*>(composed.get()) : line;
}

bool starts_with_word_character(std::string_view text) {
  if (text.empty()) return false;
  std::size_t offset = 0;
  const auto category = utf8proc_category(take_code_point(text, offset));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_PC;
}

bool is_invisible(char32_t code_point) {
  return utf8proc_get_property(static_cast<utf8proc_int32_t>(code_point))->ignorable != 0 ||
         category_of(code_point) == UTF8PROC_CATEGORY_CC;
}

}  // namespace isosweep::ui
