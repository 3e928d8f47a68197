#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/solver/count.hpp"
#include "common/solver/frontier.hpp"

namespace isosweep::solver {

struct TileOdds {
  double mine_chance = 0;
  Certainty certainty = Certainty::open;  // always proven, even beside estimated chances
};

struct Odds {
  std::vector<TileOdds> unknowns{};  // as in Puzzle::unknowns
  TileOdds interior{};               // of each interior tile, if there are any
  // The chances are exact and every certain tile is marked. False in a window, and when over budget.
  bool exact = false;
  Count layouts{};  // how many fit the puzzle, if exact
};

// Takes every layout that fits as equally likely. Nothing if it finds that none does.
std::optional<Odds> compute_odds(const Puzzle& puzzle, std::int64_t budget = default_budget);

struct RatedTile {
  TilePos tile;
  TileOdds odds;
};

// Every covered tile in the position's area.
std::vector<RatedTile> rate_tiles(const Position& position, const Puzzle& puzzle, const Odds& odds);

}  // namespace isosweep::solver
