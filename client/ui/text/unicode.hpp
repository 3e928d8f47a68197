#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace isosweep::ui {

// A byte that is not valid UTF-8 reads as U+FFFD.
std::u32string code_points(std::string_view text);
std::string utf8(char32_t code_point);

// The offsets at which the characters that a reader sees (grapheme clusters) start, and the length of the text.
std::vector<std::size_t> character_boundaries(std::string_view text);

// The offsets at which a new line may start, and the length of the text. Unicode's rules say where, except that
// Korean words are kept whole.
std::vector<std::size_t> line_breaks(std::string_view text);

// Valid UTF-8 in composed form. Breaks and tabs within it become spaces; other control characters are dropped.
std::string single_line(std::string_view text);

// Whether the text starts with a letter or a digit.
bool starts_with_word_character(std::string_view text);
// Joiners, variation selectors and the like, which take no room and have no picture.
bool is_invisible(char32_t code_point);

}  // namespace isosweep::ui
