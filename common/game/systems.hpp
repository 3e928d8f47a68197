#pragma once

#include "common/game/expedition.hpp"
#include "common/game/island.hpp"

// The rules. Saved games and replays are played back through these, so a change of behaviour needs a new format
// version.
namespace isosweep::game {

// Tiles a step, so that the largest flood holds its thread for a few milliseconds at a time.
inline constexpr int flood_budget = 512 * 512;

// A teammate's click that was aimed at a blank board must not land on the layout made for someone else's.
inline constexpr std::chrono::milliseconds opening_grace{500};

void advance_clock(ecs::World& world);
// Flags can be placed before there are mines to be right about.
void judge_early_flags(ecs::World& world);
void apply_moves(ecs::World& world);
void spread_floods(ecs::World& world, int budget);
void settle_outcome(ecs::World& world);

inline void run_systems(ecs::World& world) {
  advance_clock(world);
  judge_early_flags(world);
  apply_moves(world);
  spread_floods(world, flood_budget);
  if (traits_in(world).sectors) {
    clear_sectors(world);
    retire_pins(world);
  }
  settle_outcome(world);
}

}  // namespace isosweep::game
