#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "common/board/play.hpp"
#include "common/solver/puzzle.hpp"

namespace isosweep::solver {

struct CertainMove {
  TilePos tile;
  bool mine = false;
  HintReason reason = HintReason::combination;
  // The numbers that prove it with no help from flags. For the reasons that rest on one or two numbers those come
  // first, followed by the numbers that prove the flags which they rely on.
  std::vector<TilePos> proof{};
};

using MoveCost = std::function<double(const CertainMove&)>;

// Among the moves in the area that one number or two show at a glance. A flag that is proven in the same way counts as
// a mine, and is not a move.
std::optional<CertainMove> cheapest_simple_move(const Position& position, const Puzzle& puzzle, const MoveCost& cost);

}  // namespace isosweep::solver
