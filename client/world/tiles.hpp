#pragma once

#include <span>

#include "client/world/resources.hpp"
#include "common/ecs/world.hpp"

// The systems that keep the board's tiles.
namespace isosweep::world {

// A default entity if the chunk is not held.
ecs::Entity find_chunk(const ecs::World& world, ChunkPos position);
Cell cell_at(const ecs::World& world, TilePos tile);
PlayerId owner_at(const ecs::World& world, TilePos tile);
// Says that the tile looks different now.
void touch_tile(ecs::World& world, TilePos tile);
// The same for each flag and hit mine of this player.
void touch_tiles_of(ecs::World& world, PlayerId player);

void cover_board(ecs::World& world);

// Only so many tiles of one update are animated.
inline constexpr std::size_t max_listed_changes = 20'000;

struct TileChanges {
  std::vector<TilePos> revealed{};
  std::vector<TilePos> marked{};                   // a flag or a mine appeared
  std::vector<std::pair<TilePos, Cell>> former{};  // every change, with what was there before
};

// Lists what changed if `changes` is given.
void apply_patches(ecs::World& world, std::span<const proto::Patch> patches, TileChanges* changes);
void apply_owners(ecs::World& world, std::span<const PlayerTile> owners);
void apply_overview(ecs::World& world, std::span<const proto::OverviewPatch> patches);

// Says that the overview of these tiles is different now.
void touch_overview(ecs::World& world, TileRect tiles);
// The tiles whose overview has changed since that revision; the whole board, if it was long ago.
std::vector<TileRect> overview_changes(const ecs::World& world, Revision since);

// Keeps at most max_chunks, those nearest the view. The server sends the others again when the view returns.
void drop_far_chunks(ecs::World& world);

}  // namespace isosweep::world
