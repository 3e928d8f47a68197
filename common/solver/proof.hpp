#pragma once

#include "common/solver/simple_move.hpp"

namespace isosweep::solver {

// Gives a move that compute_odds found certain its reason, and a small set of numbers that prove it. The mine total
// is brought in only where the numbers are not enough.
CertainMove with_proof(const Puzzle& puzzle, CertainMove move, std::int64_t budget);

}  // namespace isosweep::solver
