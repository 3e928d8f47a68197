#pragma once

#include "common/solver/odds.hpp"

namespace isosweep::solver {

// The tile to try when none is safe. It looks one move ahead, because the safest tile often leads straight to another
// guess. Some tile must be uncertain, and the certain mines must be shown as hit.
TilePos choose_guess(const Position& position, const std::vector<RatedTile>& tiles, const Odds& odds);

}  // namespace isosweep::solver
