#pragma once

#include <optional>

#include "client/view/camera/projection.hpp"
#include "client/world/replica.hpp"

namespace isosweep::view {

// The tile that is seen at this point: its top, or the side of its block. Looks at three tiles at most.
std::optional<TilePos> pick(const Lens& lens, const world::Replica& replica, ScreenPoint point);
// Whether the point is on the tile as a block or as a floor, so that the answer holds when a teammate opens it.
bool is_on_tile(const Lens& lens, TilePos tile, ScreenPoint point);

}  // namespace isosweep::view
