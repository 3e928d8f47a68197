#pragma once

#include <chrono>
#include <vector>

#include "common/ecs/world.hpp"
#include "common/game/state.hpp"

// How a freeze ends early on an island: by a shield, or by a teammate.
namespace isosweep::game {

// For each frozen player, so that no number of helpers makes mines free.
inline constexpr std::chrono::minutes time_between_rescues{1};

// For a player whom this crater has just frozen: a shield thaws them, or else they wait there for help.
void shield_or_strand(ecs::World& world, PlayerTile hit);

// Made before a move, it frees afterwards those near whose craters the move opened a tile.
class HelpingHand {
 public:
  HelpingHand(const ecs::World& world, const Command& move);
  void free_teammates(ecs::World& world) const;

 private:
  struct Crater {
    PlayerTile hit;
    int open_tiles = 0;
  };

  PlayerId helper_;
  std::vector<Crater> craters_;
};

}  // namespace isosweep::game
