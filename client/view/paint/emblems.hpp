#pragma once

#include <vector>

#include "client/view/camera/space.hpp"

namespace isosweep::view {

// The sign that goes with a player's colour, for those who cannot tell colours apart: convex polygons that reach about
// `radius` from `centre`.
std::vector<std::vector<WorldPoint>> player_emblem(int color, WorldPoint centre, double radius);

}  // namespace isosweep::view
