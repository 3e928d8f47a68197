#include "client/world/tiles.hpp"

#include <cstdlib>

#include "client/world/sectors.hpp"

namespace isosweep::world {
namespace {

int chunk_key(ChunkPos position) { return position.y * chunks_across(max_board_side) + position.x; }

Chunk& held_chunk(ecs::World& world, ChunkPos position) {
  ecs::Entity& entity = world.resource<Tiles>().chunks[chunk_key(position)];
  if (!world.alive(entity)) entity = world.create(Chunk{position});
  return world.get<Chunk>(entity);
}

Revision next_tile_revision(ecs::World& world) {
  auto& revisions = world.resource<Revisions>();
  revisions.advance(&Revisions::tiles);
  return revisions.tiles;
}

void stamp(Chunk& chunk, TilePos tile, Revision revision) {
  chunk.revision = chunk.batch_revisions[batch_of(tile)] = revision;
}

void list_change(TileChanges& changes, TilePos tile, Cell before, Cell cell) {
  if (changes.former.size() < max_listed_changes) changes.former.emplace_back(tile, before);
  if (cell == Cell::covered || is_open(before)) return;
  auto& list = is_open(cell) ? changes.revealed : changes.marked;
  if (list.size() < max_listed_changes) list.push_back(tile);
}

bool has_holders(const ecs::World& world) { return world.resource<Game>().info.rules.traits().lanterns; }

void patch_chunk(Chunk& chunk, const proto::Patch& patch, TileRect part, Revision revision, bool with_holders,
                 TileChanges* changes) {
  for_each_tile(part, [&](TilePos tile) {
    const char symbol = patch.at(tile);
    if (symbol == proto::unchanged_cell) return;
    const std::optional<Cell> cell = cell_from_symbol(symbol);
    // Whoever still holds a number comes with its patch.
    if (with_holders && is_number(chunk.cells[tile]) && chunk.owners.erase(index_in_chunk(tile)) > 0)
      stamp(chunk, tile, revision);
    if (!cell || *cell == chunk.cells[tile]) return;
    if (chunk.cells[tile] == Cell::flagged && *cell != Cell::wrong_flag) chunk.owners.erase(index_in_chunk(tile));
    if (changes) list_change(*changes, tile, chunk.cells[tile], *cell);
    chunk.cells[tile] = *cell;
    stamp(chunk, tile, revision);
  });
}

// One character can fill 67 million tiles, most of which would be dropped at once.
TileRect part_worth_keeping(TileRect rect, TileRect view) {
  if (static_cast<std::size_t>(rect.area()) <= max_chunks * chunk_tiles) return rect;
  return intersection(rect, view.grown(proto::max_view_side));
}

}  // namespace

ecs::Entity find_chunk(const ecs::World& world, ChunkPos position) {
  const auto& chunks = world.resource<Tiles>().chunks;
  const auto found = chunks.find(chunk_key(position));
  return found == chunks.end() ? ecs::Entity{} : found->second;
}

Cell cell_at(const ecs::World& world, TilePos tile) {
  if (!world.resource<Game>().info.size().contains(tile)) return Cell::covered;
  const auto* chunk = world.find<Chunk>(find_chunk(world, chunk_of(tile)));
  return chunk ? chunk->cells[tile] : Cell::covered;
}

PlayerId owner_at(const ecs::World& world, TilePos tile) {
  if (!world.resource<Game>().info.size().contains(tile)) return nobody;
  const auto* chunk = world.find<Chunk>(find_chunk(world, chunk_of(tile)));
  if (!chunk) return nobody;
  const auto found = chunk->owners.find(index_in_chunk(tile));
  return found == chunk->owners.end() ? nobody : found->second;
}

void touch_tile(ecs::World& world, TilePos tile) {
  if (!world.resource<Game>().info.size().contains(tile)) return;
  stamp(held_chunk(world, chunk_of(tile)), tile, next_tile_revision(world));
}

void cover_board(ecs::World& world) {
  world.destroy_all<Chunk>();
  world.resource<Tiles>().chunks.clear();
  world.resource<Tiles>().held.clear();
  world.resource<RecentChanges>().entries.clear();
  world.destroy_all<Bloom>();
  for (const auto part : {&Revisions::board, &Revisions::tiles, &Revisions::overview}) {
    world.resource<Revisions>().advance(part);
  }
  world.resource<ProgressMap>() = {.complete_after = world.resource<Revisions>().overview};
}

void apply_patches(ecs::World& world, std::span<const proto::Patch> patches, TileChanges* changes) {
  if (patches.empty()) return;
  const TileRect board = world.resource<Game>().info.size().rect();
  const Revision revision = next_tile_revision(world);
  for (const proto::Patch& patch : patches) {
    const TileRect rect = part_worth_keeping(intersection(patch.rect, board), world.resource<Tiles>().view);
    for_each_chunk(rect, [&](ChunkPos position) {
      const TileRect part = intersection(rect, chunk_rect({board.width, board.height}, position));
      patch_chunk(held_chunk(world, position), patch, part, revision, has_holders(world), changes);
    });
  }
}

void apply_owners(ecs::World& world, std::span<const PlayerTile> owners) {
  for (const auto& [player, tile] : owners) {
    const Cell cell = cell_at(world, tile);
    if (cell == Cell::covered || (is_number(cell) && !has_holders(world))) continue;
    Chunk& chunk = held_chunk(world, chunk_of(tile));
    chunk.owners[index_in_chunk(tile)] = player;
    stamp(chunk, tile, next_tile_revision(world));
  }
}

void apply_overview(ecs::World& world, std::span<const proto::OverviewPatch> patches) {
  const BoardSize size = world.resource<Game>().info.size();
  for (const proto::OverviewPatch& patch : patches) {
    const int scale = patch.scale;
    if (std::count(proto::overview_scales.begin(), proto::overview_scales.end(), scale) == 0) continue;
    ProgressLevel& level = world.resource<ProgressMap>().levels[scale];
    if (level.progress.empty()) {
      level.blocks = block_grid(size, scale);
      level.progress.assign(static_cast<std::size_t>(level.blocks.area()), ProgressLevel::unknown);
    }
    const TileRect blocks = intersection(patch.blocks.rect, level.blocks);
    for_each_tile(blocks, [&](TilePos block) {
      const char digit = patch.blocks.at(block);
      if (digit >= '0' && digit <= '9')
        level.progress[level.blocks.index(block)] = static_cast<std::uint8_t>(digit - '0');
    });
    apply_sectors(world, patch);
    touch_overview(world, {blocks.x * scale, blocks.y * scale, blocks.width * scale, blocks.height * scale});
  }
}

void touch_overview(ecs::World& world, TileRect tiles) {
  constexpr std::size_t changes_kept = 256;
  auto& revisions = world.resource<Revisions>();
  auto& map = world.resource<ProgressMap>();
  revisions.advance(&Revisions::overview);
  map.changes.emplace_back(revisions.overview, tiles);
  if (map.changes.size() <= changes_kept) return;
  map.complete_after = map.changes.front().first;
  map.changes.pop_front();
}

std::vector<TileRect> overview_changes(const ecs::World& world, Revision since) {
  if (since == world.resource<Revisions>().overview) return {};
  std::vector<TileRect> rects;
  const auto& map = world.resource<ProgressMap>();
  for (const auto& [revision, tiles] : map.changes) {
    if (since >= map.complete_after && revision > since) rects.push_back(tiles);
  }
  if (rects.empty()) rects.push_back(world.resource<Game>().info.size().rect());
  return rects;
}

void drop_far_chunks(ecs::World& world) {
  auto& tiles = world.resource<Tiles>();
  if (tiles.chunks.size() <= max_chunks) return;
  const ChunkPos middle = chunk_of({tiles.view.x + tiles.view.width / 2, tiles.view.y + tiles.view.height / 2});
  std::vector<std::pair<int, ChunkPos>> by_distance;
  world.each<Chunk>([&](ecs::Entity, const Chunk& chunk) {
    const int distance = std::max(std::abs(chunk.position.x - middle.x), std::abs(chunk.position.y - middle.y));
    by_distance.emplace_back(distance, chunk.position);
  });
  std::sort(by_distance.begin(), by_distance.end());
  // Going well below the limit makes this rare.
  for (const auto& [distance, position] : std::span(by_distance).subspan(max_chunks * 3 / 4)) {
    world.destroy(find_chunk(world, position));
    tiles.chunks.erase(chunk_key(position));
  }
}

void touch_tiles_of(ecs::World& world, PlayerId player) {
  std::vector<TilePos> tiles;
  world.each<Chunk>([&](ecs::Entity, const Chunk& chunk) {
    for (const auto& [index, owner] : chunk.owners) {
      const int offset = static_cast<int>(index);
      if (owner == player)
        tiles.push_back(
            {chunk.position.x * chunk_side + offset % chunk_side, chunk.position.y * chunk_side + offset / chunk_side});
    }
  });
  for (const TilePos tile : tiles) touch_tile(world, tile);
}

}  // namespace isosweep::world
