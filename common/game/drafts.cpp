#include "common/game/drafts.hpp"

#include <algorithm>
#include <cassert>

namespace isosweep::game {
namespace {

// Past this many, one rectangle around them all is cheaper to send.
constexpr std::size_t max_changed_rects = 32;

auto owner_position(std::vector<PlayerTile>& owners, TilePos tile) {
  return std::partition_point(owners.begin(), owners.end(), [&](PlayerTile owner) { return owner.tile < tile; });
}

ChunkTiles& draft_one_tile(ecs::World& world, TilePos tile, Cell cell) {
  TilesDraft& draft = draft_tiles(world, chunk_of(tile));
  note_change(draft, rect_of(tile));
  draft.tiles->cells[tile] = cell;
  return *draft.tiles;
}

}  // namespace

const SharedTiles* committed_tiles(const ecs::World& world, ChunkPos chunk) {
  const auto* tiles = world.find<SharedTiles>(world.resource<ChunkIndex>()[chunk]);
  return tiles ? tiles : world.resource<StoredChunks>().find(chunk);
}

const ChunkTiles* current_tiles(const ecs::World& world, ChunkPos chunk) {
  const ecs::Entity entity = world.resource<ChunkIndex>()[chunk];
  if (const auto* draft = world.find<TilesDraft>(entity)) return draft->tiles.get();
  const auto* committed = committed_tiles(world, chunk);
  return committed ? committed->get() : nullptr;
}

Cell current_cell(const ecs::World& world, TilePos tile) {
  const ChunkTiles* tiles = current_tiles(world, chunk_of(tile));
  return tiles ? tiles->cells[tile] : Cell::covered;
}

bool touches_covered_tile(const ecs::World& world, TilePos tile) {
  bool found = false;
  for_each_neighbour(world.resource<Rules>().size, tile,
                     [&](TilePos other) { found = found || current_cell(world, other) == Cell::covered; });
  return found;
}

TilesDraft& draft_tiles(ecs::World& world, ChunkPos chunk) {
  ecs::Entity& entity = world.resource<ChunkIndex>()[chunk];
  if (!world.alive(entity)) entity = world.create(chunk);
  if (auto* draft = world.find<TilesDraft>(entity)) return *draft;
  const ChunkTiles* before = current_tiles(world, chunk);
  return world.set(entity, TilesDraft{before ? std::make_shared<ChunkTiles>(*before) : std::make_shared<ChunkTiles>()});
}

void note_change(TilesDraft& draft, TileRect rect) {
  if (draft.rects.size() == max_changed_rects) {
    for (const TileRect other : draft.rects) rect = bounding(rect, other);
    draft.rects.clear();
  }
  while (!draft.rects.empty() && overlap(draft.rects.back().grown(2), rect)) {
    rect = bounding(rect, draft.rects.back());
    draft.rects.pop_back();
  }
  draft.rects.push_back(rect);
}

const Player* current_player(const ecs::World& world, PlayerId id) {
  const auto& index = world.resource<PlayerIndex>();
  const auto found = index.find(id);
  if (found == index.end()) return nullptr;
  const auto* draft = world.find<PlayerDraft>(found->second);
  return draft ? &draft->player : world.find<Player>(found->second);
}

Player& draft_player(ecs::World& world, PlayerId id) {
  ecs::Entity& entity = world.resource<PlayerIndex>()[id];
  if (!world.alive(entity)) entity = world.create();
  if (auto* draft = world.find<PlayerDraft>(entity)) return draft->player;
  const auto* before = world.find<Player>(entity);
  return world.set(entity, PlayerDraft{before ? *before : Player{.id = id}}).player;
}

const Island& current_island(const ecs::World& world) { return world.resource<IslandState>().current(); }

Island& draft_island(ecs::World& world) { return world.resource<IslandState>().change(); }

void place_mark(ecs::World& world, PlayerTile mark, Cell cell) {
  auto& owners = draft_one_tile(world, mark.tile, cell).owners;
  owners.insert(owner_position(owners, mark.tile), mark);
}

void lift_flag(ecs::World& world, TilePos tile) {
  auto& owners = draft_one_tile(world, tile, Cell::covered).owners;
  const auto owner = owner_position(owners, tile);
  assert(owner != owners.end() && owner->tile == tile && "every flag has an owner");
  Player& player = draft_player(world, owner->player);
  owners.erase(owner);
  --player.flags;
  --world.resource<Status>().flags;
  if (const auto& layout = world.resource<Mines>().layout; layout && layout->is_mine(tile)) --player.right_flags;
}

}  // namespace isosweep::game
