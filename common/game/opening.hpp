#pragma once

#include <span>

#include "common/game/components.hpp"

namespace isosweep::game {

// Reveals these safe tiles of one chunk, and all that their zeros open within it, clearing flags on the way. Chunks
// that the opening touches are added to the flood. Returns the number of tiles revealed.
int open_tiles(ecs::World& world, ChunkPos chunk, std::span<const TilePos> tiles, Flood& flood);

// The tiles of a chunk that are still covered beside a revealed zero of another chunk.
std::vector<TilePos> flood_entrances(const ecs::World& world, ChunkPos chunk);

// Opens a safe tile. What lies in other chunks is left to the floods.
void start_flood(ecs::World& world, PlayerTile move);

}  // namespace isosweep::game
