#pragma once

#include "client/view/board_frame.hpp"
#include "client/view/paint/shapes.hpp"

namespace isosweep::view {

// Ripples, bursts and confetti, each a pure function of its age.
void add_particles(Shapes& shapes, const BoardFrame& frame);

}  // namespace isosweep::view
