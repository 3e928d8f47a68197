#pragma once

#include <algorithm>
#include <cstddef>

#include "common/ecs/world.hpp"
#include "common/game/state.hpp"

// The rules of sites, landings, the goal, pins and monuments. Who may ask for which is the room's business; a command
// that makes no sense does nothing.
namespace isosweep::game {

inline constexpr std::size_t max_pins = 64;
inline constexpr std::size_t max_monuments = 256;

// Each is null if there is none.
inline const Pin* pin_at(const Island& island, TilePos tile) {
  const auto found =
      std::find_if(island.pins.begin(), island.pins.end(), [&](const Pin& pin) { return pin.tile == tile; });
  return found == island.pins.end() ? nullptr : &*found;
}
inline const Monument* monument_at(const Island& island, TilePos sector) {
  const auto found = std::find_if(island.monuments.begin(), island.monuments.end(),
                                  [&](const Monument& monument) { return monument.sector == sector; });
  return found == island.monuments.end() ? nullptr : &*found;
}

Island without_texts_of(Island island, PlayerId player);

// Gives the team what the sector holds, if anything.
void reach_site(ecs::World& world, TilePos sector, PlayerId finisher);

void apply_island_command(ecs::World& world, const Command& command);

// The system: takes away the pins that this step has solved.
void retire_pins(ecs::World& world);

}  // namespace isosweep::game
