#include "common/game/public_view.hpp"

#include <algorithm>

#include "common/game/components.hpp"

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

const ChunkTiles* PublicView::played_tiles(ChunkPos chunk) const {
  const auto* played = world_->find<SharedTiles>(world_->resource<ChunkIndex>()[chunk]);
  return played ? played->get() : nullptr;
}

// The end is worked out chunk by chunk as it is looked at, so that finishing a huge board costs nothing.
SharedTiles PublicView::tiles(ChunkPos chunk) const {
  static const SharedTiles untouched = std::make_shared<const ChunkTiles>();
  const auto* found = world_->find<SharedTiles>(world_->resource<ChunkIndex>()[chunk]);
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

VisibleArea PublicView::area(TileRect rect) const {
  VisibleArea result(rect);
  for_each_chunk(rect, [&](ChunkPos chunk) {
    const SharedTiles source = tiles(chunk);
    for_each_tile(intersection(rect, chunk_rect(rules().size, chunk)),
                  [&](TilePos tile) { result[tile] = source->cells[tile]; });
  });
  return result;
}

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
