#pragma once

#include <string_view>

namespace isosweep {

// The last is the end-of-file mark that some DOS editors append.
inline constexpr std::string_view blank_characters = " \t\r\n\f\v\x1a";
inline constexpr std::string_view no_break_space = "\xC2\xA0";

// Without the blank characters and no-break spaces at either end. The result points into the text.
constexpr std::string_view trimmed(std::string_view text) {
  const auto is_blank = [](char character) { return blank_characters.find(character) != std::string_view::npos; };
  while (!text.empty() && (is_blank(text.front()) || text.starts_with(no_break_space))) {
    text.remove_prefix(is_blank(text.front()) ? 1 : no_break_space.size());
  }
  while (!text.empty() && (is_blank(text.back()) || text.ends_with(no_break_space))) {
    text.remove_suffix(is_blank(text.back()) ? 1 : no_break_space.size());
  }
  return text;
}

// Without one pair of matching quotes round it, straight or typographic.
constexpr std::string_view unquoted(std::string_view text) {
  constexpr std::string_view pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
  for (const auto& [open, close] : pairs) {
    if (text.size() >= open.size() + close.size() && text.starts_with(open) && text.ends_with(close)) {
      return text.substr(open.size(), text.size() - open.size() - close.size());
    }
  }
  return text;
}

}  // namespace isosweep
