#pragma once

#include "client/view/board_frame.hpp"
#include "client/view/paint/shapes.hpp"

namespace isosweep::view {

// All of the frame's notes but their words, letters and figures, and the outline of their subject.
void add_notes(Shapes& shapes, const BoardFrame& frame);

// Any two that are near each other in an argument can be told apart by colour-blind players too.
gfx::Color letter_color(std::size_t number);

}  // namespace isosweep::view
