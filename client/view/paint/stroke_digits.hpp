#pragma once

#include "client/view/paint/canvas.hpp"

namespace isosweep::view {

// A digit from 1 to 8, or a question mark, `height` pixels tall. It needs no font, and so serves where a font's pixels
// may not be read.
Glyph stroke_digit(char digit, double height);

}  // namespace isosweep::view
