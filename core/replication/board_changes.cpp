#include "core/replication/board_changes.hpp"

#include <utility>

namespace isosweep::core {
namespace {

constexpr int crowd_overview_bytes_per_second = 8 * 1024;

// The more a crowd changes, the less often its overview is sent, so that it costs each client the same.
std::chrono::milliseconds time_to_pay_for(const RectSet& changes) {
  constexpr int patch_overhead_bytes = 64;
  constexpr int whole_window_bytes = proto::max_overview_side * proto::max_overview_side;
  int bytes = 0;
  for (const TileRect rect : changes.rects()) bytes += patch_overhead_bytes + rect.area();
  return std::chrono::milliseconds(1000) * std::min(bytes, whole_window_bytes) / crowd_overview_bytes_per_second;
}

Layer::Piece encode_tiles(const sync::ShownTiles& tiles, proto::Encoding encoding) {
  Layer::Piece piece{.tiles = proto::Encoded(tiles.patch, encoding)};
  for (const PlayerTile owner : tiles.owners) piece.owners.add(owner, encoding);
  return piece;
}

}  // namespace

BoardChanges::BoardChanges(sync::PublicGame& shown)
    : game(&shown),
      tiles([&shown](TileRect rect, proto::Encoding encoding) { return encode_tiles(shown.tiles(rect), encoding); }) {
  for (std::size_t level = 0; level < sync::OverviewGrid::levels; ++level) {
    blocks.push_back({Layer([&shown, level](TileRect rect, proto::Encoding encoding) {
      return Layer::Piece{.overview = proto::Encoded(shown.blocks(level, rect), encoding)};
    })});
  }
}

void BoardChanges::add(const game::Changes& changes) {
  game->follow(changes, [this](std::size_t level, TileRect rect) { blocks[level].gathered.add(rect); });
  for (const game::ChunkChange& chunk : changes.chunks) {
    for (const TileRect rect : chunk.rects) tiles.changes.add(rect);
  }
  for (const game::ClearedSector& sector : changes.cleared_sectors) cleared_sectors.push_back(sector.position);
  scores_changed = scores_changed || !changes.players.empty();
}

bool BoardChanges::update_row(const proto::PlayerInfo& player) {
  const auto row = game->players.find(player.id);
  if (row == game->players.end()) return false;
  const proto::PlayerInfo before = std::exchange(row->second, player);
  if (before.color != player.color && game->view.player(player.id).sectors > 0) {
    game->every_block([this](std::size_t level, TileRect rect) { blocks[level].gathered.add(rect); });
  }
  if (before.color != player.color && game->view.table()->place_of(player.id)) {
    const BoardSize size = game->view.rules().size;
    for_each_chunk(size.rect(), [&](ChunkPos chunk) { tiles.changes.add(chunk_rect(size, chunk)); });
  }
  const bool all_fit = game->players.size() <= proto::max_scoreboard_rows;
  if (all_fit && before.name == player.name && before.color == player.color) return false;
  scores_changed = true;
  return true;
}

bool BoardChanges::begin_slow_tick(Instant now, bool crowd) {
  slow_tick_has_scores = std::exchange(scores_changed, false);
  bool held_back = false;
  for (Blocks& scale : blocks) {
    const bool due = now >= scale.next_publication;
    scale.layer.changes = due ? std::exchange(scale.gathered, {}) : RectSet();
    if (due && crowd) scale.next_publication = now + time_to_pay_for(scale.layer.changes);
    held_back = held_back || !scale.gathered.rects().empty();
  }
  return held_back;
}

std::optional<Layer> BoardChanges::own_tiles(const proto::PlayerInfo& client) const {
  if (client.spectator || !game->view.table()->place_of(client.id)) return std::nullopt;
  Layer own([this, viewer = client.id](TileRect rect, proto::Encoding encoding) {
    return encode_tiles(game->tiles(rect, viewer), encoding);
  });
  own.changes = tiles.changes;
  return own;
}

void BoardChanges::end_round(bool served_overview) {
  tiles.changes.clear();
  tiles.end_round();
  cleared_sectors.clear();
  scoreboard.reset();
  if (!served_overview) return;
  for (Blocks& scale : blocks) scale.layer.end_round();
}

}  // namespace isosweep::core
