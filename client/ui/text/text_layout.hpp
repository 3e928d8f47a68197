#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/ui/text/text_measurer.hpp"

namespace isosweep::ui {

// The width of the longest line, when lines break only at '\n'.
float unwrapped_width(std::string_view text, Font font, const TextMeasurer& measurer);

// Breaks at '\n' and where line_breaks allows, and inside a word only if it is wider than a whole line.
std::vector<std::string> wrap_lines(std::string_view text, float width, Font font, const TextMeasurer& measurer);

// The text, or as many whole characters as fit before an ellipsis.
std::string ellipsised(std::string_view text, float width, Font font, const TextMeasurer& measurer);

}  // namespace isosweep::ui
