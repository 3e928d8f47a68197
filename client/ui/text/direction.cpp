#include "client/ui/text/direction.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "client/ui/text/unicode.hpp"

namespace isosweep::ui {
namespace {

constexpr char32_t open_left_to_right = 0x2066;
constexpr char32_t open_right_to_left = 0x2067;
constexpr char32_t open_by_content = 0x2068;
constexpr char32_t close_isolate = 0x2069;

int bidi_class(char32_t point) { return utf8proc_get_property(static_cast<utf8proc_int32_t>(point))->bidi_class; }

bool opens_isolate(char32_t point) { return point >= open_left_to_right && point <= open_by_content; }

bool is_right_to_left_letter(char32_t point) {
  return bidi_class(point) == UTF8PROC_BIDI_CLASS_R || bidi_class(point) == UTF8PROC_BIDI_CLASS_AL;
}

bool can_reorder(char32_t point) {
  const bool is_control = (point >= 0x202A && point <= 0x202E) || opens_isolate(point) || point == close_isolate;
  return is_control || is_right_to_left_letter(point) || bidi_class(point) == UTF8PROC_BIDI_CLASS_AN;
}

// Looks no further than the end of the isolate that the text starts in.
bool starts_right_to_left(std::u32string_view text) {
  int depth = 0;
  for (const char32_t point : text) {
    depth += opens_isolate(point) ? 1 : point == close_isolate ? -1 : 0;
    if (depth < 0 || (depth == 0 && bidi_class(point) == UTF8PROC_BIDI_CLASS_L)) break;
    if (depth == 0 && is_right_to_left_letter(point)) return true;
  }
  return false;
}

char32_t opener_for(std::u32string_view text) {
  return starts_right_to_left(text) ? open_right_to_left : open_left_to_right;
}

}  // namespace

bool runs_right_to_left(std::string_view text) { return starts_right_to_left(code_points(text)); }

std::string isolated(std::string_view text) {
  const std::u32string points = code_points(text);
  if (std::none_of(points.begin(), points.end(), can_reorder)) return std::string(text);
  std::string whole = utf8(open_by_content);
  int depth = 1;
  for (const char32_t point : points) {
    if (point == close_isolate && depth == 1) continue;
    depth += opens_isolate(point) ? 1 : point == close_isolate ? -1 : 0;
    whole += utf8(point);
  }
  for (; depth > 0; --depth) whole += utf8(close_isolate);
  return whole;
}

std::string line_of(std::string_view paragraph, std::size_t start, std::size_t end) {
  const std::u32string points = code_points(paragraph);
  std::string line;
  if (std::any_of(points.begin(), points.end(), can_reorder)) {
    std::u32string open{opener_for(points)};
    const std::size_t before = code_points(paragraph.substr(0, start)).size();
    for (std::size_t at = 0; at < before; ++at) {
      if (points[at] == close_isolate && open.size() > 1) open.pop_back();
      if (opens_isolate(points[at]))
        open += points[at] == open_by_content ? opener_for(std::u32string_view(points).substr(at + 1)) : points[at];
    }
    for (const char32_t point : open) line += utf8(point);
  }
  return line.append(paragraph.substr(start, end - start));
}

}  // namespace isosweep::ui
