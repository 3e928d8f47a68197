#include "common/game/public_view.hpp"

#include <algorithm>

#include "common/game/drafts.hpp"

namespace isosweep::game {
namespace {

Cell final_cell(Cell cell, bool mine, Phase outcome) {
  if (cell == Cell::covered && mine) return outcome == Phase::won ? Cell::flagged : Cell::missed_mine;
  if (cell == Cell::flagged && !mine) return Cell::wrong_flag;
  return cell;
}

}  // namespace

const Rules& PublicView::rules() const { return world_->resource<Rules>(); }

const Status& PublicView::status() const { return world_->resource<Committed>().status; }

const Landscape& PublicView::landscape() const { return world_->resource<Landscape>(); }

const SharedIsland& PublicView::island() const { return world_->resource<IslandState>().committed; }

const SharedTable& PublicView::table() const { return world_->resource<TableState>().committed; }

PlayerId PublicView::holder(TilePos tile) const {
  return is_over(status().phase) ? nobody : table()->holder(rules().size, tile);
}

const Sector& PublicView::sector(TilePos position) const {
  return sector_at(played_tiles(chunk_of(first_tile_of(position))), first_tile_of(position));
}

SectorSummary PublicView::summary(TilePos sector) const {
  return sectors(chunk_of(first_tile_of(sector)))[sector_index(first_tile_of(sector))];
}

const ChunkTiles* PublicView::played_tiles(ChunkPos chunk) const {
  const auto* played = committed_tiles(*world_, chunk);
  return played ? played->get() : nullptr;
}

// The end is worked out chunk by chunk as it is looked at, so that finishing a huge board costs nothing.
SharedTiles PublicView::tiles(ChunkPos chunk) const {
  static const SharedTiles untouched = std::make_shared<const ChunkTiles>();
  const auto* found = committed_tiles(*world_, chunk);
  const SharedTiles& played = found ? *found : untouched;
  const Phase phase = status().phase;
  if (!is_over(phase)) return played;

  const MineLayout& layout = *world_->resource<Committed>().mines.layout;
  auto shown = std::make_shared<ChunkTiles>(*played);
  for_each_tile(chunk_rect(layout.size(), chunk), [&](TilePos tile) {
    shown->cells[tile] = final_cell(shown->cells[tile], layout.is_mine(tile), phase);
  });
  return shown;
}

VisibleArea PublicView::area(TileRect rect, PlayerId viewer) const {
  VisibleArea result(rect);
  for_each_chunk(rect, [&](ChunkPos chunk) {
    const SharedTiles source = tiles(chunk);
    for_each_tile(intersection(rect, chunk_rect(rules().size, chunk)),
                  [&](TilePos tile) { result[tile] = source->cells[tile]; });
  });
  for_each_tile(rules().traits().lanterns && viewer != everyone ? rect : TileRect{}, [&](TilePos tile) {
    if (const PlayerId held_by = holder(tile); held_by != nobody && held_by != viewer) result[tile] = Cell::lantern;
  });
  return result;
}

const ChunkSummary* PublicView::unread(ChunkPos chunk) const { return world_->resource<StoredChunks>().unread(chunk); }

std::array<SectorSummary, sectors_in_chunk> PublicView::sectors(ChunkPos chunk) const {
  std::array<SectorSummary, sectors_in_chunk> result{};
  if (const ChunkSummary* summary = unread(chunk)) {
    std::copy(summary->sectors.begin(), summary->sectors.end(), result.begin());
  } else if (const ChunkTiles* played = played_tiles(chunk)) {
    std::transform(played->sectors.begin(), played->sectors.end(), result.begin(),
                   [](const Sector& sector) { return summarise(sector); });
  }
  return result;
}

const ChunkReader& PublicView::chunk_reader() const { return world_->resource<StoredChunks>().reader(); }

std::vector<Player> PublicView::players() const {
  std::vector<Player> result;
  const bool over = is_over(status().phase);
  world_->each<Player>([&](ecs::Entity, Player player) {
    if (!over) player.right_flags = 0;
    result.push_back(player);
  });
  std::sort(result.begin(), result.end(), [](const Player& a, const Player& b) {
    return a.revealed != b.revealed ? a.revealed > b.revealed : a.id < b.id;
  });
  return result;
}

Player PublicView::player(PlayerId id) const {
  const auto& index = world_->resource<PlayerIndex>();
  const auto found = index.find(id);
  const Player* known = found == index.end() ? nullptr : world_->find<Player>(found->second);
  Player shown = known ? *known : Player{};
  if (!is_over(status().phase)) shown.right_flags = 0;
  return shown;
}

}  // namespace isosweep::game
