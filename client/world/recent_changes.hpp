#pragma once

#include "client/world/tiles.hpp"

// Which tiles changed too recently for the player to have taken it in.
namespace isosweep::world {

inline constexpr std::chrono::milliseconds reaction_time{250};
// Two players often go for the same mine, and the slower one is by then looking at the next.
inline constexpr std::chrono::milliseconds new_flag_time{1000};

// Call it after the update's patches and owners are applied, and before its acknowledgements are. Changes that our own
// moves made are no surprise, and are left out. At most max_listed_changes are kept.
void note_recent_changes(ecs::World& world, const proto::Update& update, const TileChanges& changes, TimePoint now);
// What the tile showed before such a change, if there was one.
std::optional<Cell> former_cell(const ecs::World& world, TilePos tile, TimePoint now);

}  // namespace isosweep::world
