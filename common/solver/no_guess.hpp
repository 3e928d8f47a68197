#pragma once

#include <optional>

#include "common/solver/generation_watch.hpp"
#include "common/solver/random_stream.hpp"

namespace isosweep::solver {

// Moves as few mines as it can, keeping their number, until the board can be cleared by logic from the clearing, which
// must be free of mines. Nothing if interrupted, or if a fixed amount of work for each tile was not enough.
std::optional<MineLayout> remove_guesses(const MineLayout& layout, TileRect clearing, RandomStream& random,
                                         GenerationWatch& watch);

}  // namespace isosweep::solver
