#pragma once

#include <optional>

#include "common/solver/generation_watch.hpp"
#include "common/solver/random_stream.hpp"

namespace isosweep::solver {

// Moves mines, keeping their number, until the board can be cleared by logic from the clearing. That must be the only
// safe tile, or a 0 with its neighbours; and a board two tiles across needs an even number of mines. Nothing if
// interrupted, or if a fixed amount of work for each tile was not enough.
std::optional<MineLayout> remove_guesses(MineLayout layout, TileRect clearing, RandomStream& random,
                                         GenerationWatch& watch);

}  // namespace isosweep::solver
