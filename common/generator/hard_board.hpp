#pragma once

#include <optional>

#include "common/generator/generation_watch.hpp"
#include "common/generator/random_stream.hpp"

namespace isosweep::solver {

// A no-guess board with at least fewest_hard_moments from the clearing, which must be a 0 with its neighbours. Nothing
// if interrupted, or if a fixed amount of work was not enough.
std::optional<MineLayout> make_hard_board(const BoardRequest& request, TileRect clearing, RandomStream& random,
                                          GenerationWatch& watch);

}  // namespace isosweep::solver
