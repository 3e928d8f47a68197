#pragma once

#include <optional>

#include "client/view/projection.hpp"
#include "client/world/replica.hpp"

namespace isosweep::view {

// The tile that is seen at this point: its top, or the side of its block. Looks at three tiles at most.
std::optional<TilePos> pick(const Lens& lens, const world::Replica& replica, ScreenPoint point);

}  // namespace isosweep::view
