#pragma once

#include <vector>

#include "common/board/play.hpp"
#include "common/solver/simple_move.hpp"

namespace isosweep::solver {

// Supposes the move wrong and follows the numbers of its proof, in turn, to one that cannot be met: that is the
// last. It builds on what single numbers settle, and on the known mines. Empty if the argument has to split into cases.
std::vector<Consequence> refute_opposite(const Puzzle& puzzle, const CertainMove& move,
                                         const std::vector<TilePos>& known_mines);

}  // namespace isosweep::solver
