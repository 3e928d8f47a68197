#pragma once

#include "client/world/tiles.hpp"

// The systems that make changes play out over time. The tiles themselves change at once.
namespace isosweep::world {

// The tile's chunk must be held.
void set_moving(ecs::World& world, TilePos tile, TimePoint start);
// Sets off what the update caused. Tiles that merely came into view stay still.
void start_effects(ecs::World& world, const proto::Update& update, const proto::GameInfo& before,
                   const TileChanges& changes, TimePoint now);
void move_tiles(ecs::World& world, TimePoint now);
void age_marks(ecs::World& world, TimePoint now);
// A hint goes once its tile has been dealt with.
void retire_hint(ecs::World& world);

}  // namespace isosweep::world
