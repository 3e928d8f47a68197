#pragma once

#include <optional>
#include <random>
#include <vector>

#include "client/world/replica.hpp"

namespace isosweep::bots {

struct BotMove {
  TilePos tile;
  HintAdvice advice = HintAdvice::guess;
};

// The moves that a bot knows to be certain. They stay so for the whole game, so one solving serves many.
class BotMoves {
 public:
  // A certain move in the view, near this tile and away from teammates' cursors; failing that, the safest guess.
  std::optional<BotMove> choose(const world::Replica& replica, TileRect view, TilePos near, std::mt19937& random);
  void forget() { certain_.clear(); }

 private:
  std::vector<BotMove> certain_;
};

}  // namespace isosweep::bots
