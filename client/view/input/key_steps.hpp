#pragma once

#include "client/view/camera/projection.hpp"

namespace isosweep::view {

enum class Arrow : std::uint8_t { left, right, up, down };

// The next tile the way that the arrow points on the screen, or the same one if the board ends there. In the isometric
// view, left and right weave between two half rows, or half of the tiles could never be reached.
TilePos step_on_screen(Projection projection, BoardSize board, TilePos from, Arrow arrow);

}  // namespace isosweep::view
