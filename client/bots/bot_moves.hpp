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
  // A certain move in the view, near this tile and away from teammates' cursors; failing that, the safest guess. In an
  // expedition it is one that helps to finish a sector, on the way to the team's goal. In Lanterns it may rest on
  // flags, and there is no guess while a teammate may know better.
  std::optional<BotMove> choose(const world::Replica& replica, TileRect view, TilePos near, std::mt19937& random);
  void forget() { certain_.clear(); }

 private:
  std::vector<BotMove> certain_;
};

}  // namespace isosweep::bots
