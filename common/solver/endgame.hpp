#pragma once

#include "common/solver/odds.hpp"

namespace isosweep::solver {

// The guess that wins most often with perfect play afterwards, found by trying every line. Nothing while too many
// layouts are left for that. The certain mines must be shown as hit, and no tile may be safe.
std::optional<TilePos> perfect_guess(const Position& position, const Odds& odds);

}  // namespace isosweep::solver
