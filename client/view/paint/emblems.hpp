#pragma once

#include <vector>

#include "client/view/camera/space.hpp"

namespace isosweep::view {

// The sign that goes with a player's colour, for those who cannot tell colours apart: convex polygons that reach 1 from
// the origin.
std::vector<std::vector<WorldPoint>> player_emblem(int color);

}  // namespace isosweep::view
