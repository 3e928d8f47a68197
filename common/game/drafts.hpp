#pragma once

#include "common/game/components.hpp"

// How systems read and change tiles and players within a step.
namespace isosweep::game {

// As of the last step; null for a chunk that was never touched. All three may read a stored chunk, and so throw.
const SharedTiles* committed_tiles(const ecs::World& world, ChunkPos chunk);
// As changed so far in this step; null for a chunk that was never touched.
const ChunkTiles* current_tiles(const ecs::World& world, ChunkPos chunk);
Cell current_cell(const ecs::World& world, TilePos tile);
bool touches_covered_tile(const ecs::World& world, TilePos tile);

// The reference lasts until another chunk's draft is made; its `tiles` last the whole step.
TilesDraft& draft_tiles(ecs::World& world, ChunkPos chunk);
void note_change(TilesDraft& draft, TileRect rect);

// As changed so far in this step; null for one who has changed nothing.
const Player* current_player(const ecs::World& world, PlayerId id);
// The reference lasts until another player's draft is made.
Player& draft_player(ecs::World& world, PlayerId id);

// As changed so far in this step.
const Island& current_island(const ecs::World& world);
Island& draft_island(ecs::World& world);

// Shows a flag or a hit mine on a covered tile, as this player's.
void place_mark(ecs::World& world, PlayerTile mark, Cell cell);
// Covers a flagged tile again, and takes the flag off every count.
void lift_flag(ecs::World& world, TilePos tile);

}  // namespace isosweep::game
