#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/board/play.hpp"
#include "common/solver/position.hpp"
#include "common/solver/refutation.hpp"

namespace isosweep::solver {

struct Hint {
  TilePos tile{};
  HintAdvice advice = HintAdvice::guess;
  HintReason reason = HintReason::best_odds;
  std::vector<TilePos> proof{};  // the numbers that prove it
  // For a combination, where it can be told so: what would follow if the hint were wrong. These numbers lead the proof.
  std::vector<Consequence> refutation{};
  double mine_chance = 0;
  bool exact = true;  // false if mine_chance is an estimate
  std::string text{};
  std::vector<TilePos> unflagged{};  // mines without a flag that the argument may take as known
};

// A simple certain move near a tile, leaving out mines that are flagged already; failing that, the safest tile.
// Nothing if the area has no such move, or shows something that no layout could.
std::optional<Hint> find_hint(const Position& position, TilePos near);

// The same about one covered tile, flagged or not, and without `text`. If it is uncertain, the advice is `guess`.
std::optional<Hint> explain_tile(const Position& position, TilePos tile);

// Whether some covered tile is certainly safe. Nothing if the solver cannot tell: it ran over its budget, or found
// none in a window.
std::optional<bool> safe_move_exists(const Position& position);

}  // namespace isosweep::solver
