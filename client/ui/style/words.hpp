#pragma once

#include <string_view>
#include <vector>

// The little lexing that style sheets need.
namespace isosweep::ui {

inline constexpr std::string_view css_spaces = " \t\r\n";

// Trimmed pieces between any of the separators, without the empty ones.
std::vector<std::string_view> pieces(std::string_view text, std::string_view separators = css_spaces);
// Throws StyleError unless the whole text is a finite number.
float parse_number(std::string_view text);

}  // namespace isosweep::ui
