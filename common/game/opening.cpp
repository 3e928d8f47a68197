#include "common/game/opening.hpp"

#include <algorithm>

#include "common/game/drafts.hpp"
#include "common/game/expedition.hpp"

namespace isosweep::game {
namespace {

// Chunks near this one, as a rectangle of chunk positions.
TileRect chunks_around(BoardSize size, ChunkPos chunk) {
  return intersection(rect_of({chunk.x, chunk.y}).grown(1), block_grid(size, chunk_side));
}

void queue_touched_chunks(BoardSize size, ChunkPos chunk, TileRect zeros, Flood& flood) {
  if (zeros.empty()) return;
  for_each_chunk(intersection(zeros.grown(1), size.rect()), [&](ChunkPos other) {
    const bool queued = std::find(flood.chunks.rbegin(), flood.chunks.rend(), other) != flood.chunks.rend();
    if (other != chunk && !queued) flood.chunks.push_back(other);
  });
}

}  // namespace

int open_tiles(ecs::World& world, ChunkPos chunk, std::span<const TilePos> tiles, Flood& flood) {
  if (tiles.empty()) return 0;
  const MineLayout& layout = *world.resource<Mines>().layout;
  const TileRect bounds = chunk_rect(layout.size(), chunk);
  ChunkCells& cells = draft_tiles(world, chunk).tiles->cells;

  int revealed = 0;
  SectorTally tally{};
  TileRect changed;
  TileRect zeros;
  std::vector<TilePos> pending;
  const auto reveal = [&](TilePos tile) {
    if (is_number(cells[tile])) return;
    if (cells[tile] == Cell::flagged) lift_flag(world, tile);
    cells[tile] = number_cell(layout.adjacent_mines(tile));
    ++revealed;
    ++tally[sector_index(tile)];
    if (cells[tile] == Cell::zero) pending.push_back(tile);
  };

  for (const TilePos tile : tiles) {
    reveal(tile);
    changed = bounding(changed, rect_of(tile));
  }
  while (!pending.empty()) {
    const TilePos zero = pending.back();
    pending.pop_back();
    zeros = bounding(zeros, rect_of(zero));
    for_each_tile(intersection(rect_of(zero).grown(1), bounds), reveal);
  }

  if (!zeros.empty()) changed = bounding(changed, intersection(zeros.grown(1), bounds));
  note_change(draft_tiles(world, chunk), changed);
  if (traits_in(world).sectors) add_shares(draft_tiles(world, chunk), flood.player, tally);
  queue_touched_chunks(layout.size(), chunk, zeros, flood);
  world.resource<Status>().revealed += revealed;
  if (flood.player != nobody) draft_player(world, flood.player).revealed += revealed;
  return revealed;
}

void start_flood(ecs::World& world, PlayerTile move) {
  Flood flood{move.player};
  open_tiles(world, chunk_of(move.tile), {&move.tile, 1}, flood);
  if (!flood.chunks.empty()) world.resource<Floods>().oldest_first.push_back(std::move(flood));
}

std::vector<TilePos> flood_entrances(const ecs::World& world, ChunkPos chunk) {
  const BoardSize size = world.resource<Rules>().size;
  const TileRect bounds = chunk_rect(size, chunk);
  const ChunkTiles* inside = current_tiles(world, chunk);
  std::vector<TilePos> entrances;
  for_each_tile(chunks_around(size, chunk), [&](TilePos position) {
    const ChunkPos other{position.x, position.y};
    const ChunkTiles* outside = other == chunk ? nullptr : current_tiles(world, other);
    if (!outside) return;
    for_each_tile(intersection(bounds.grown(1), chunk_rect(size, other)), [&](TilePos edge) {
      if (outside->cells[edge] != Cell::zero) return;
      for_each_tile(intersection(rect_of(edge).grown(1), bounds), [&](TilePos tile) {
        if (!inside || !is_number(inside->cells[tile])) entrances.push_back(tile);
      });
    });
  });
  return entrances;
}

}  // namespace isosweep::game
