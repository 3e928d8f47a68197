#include "common/sync/public_game.hpp"

namespace isosweep::sync {
namespace {

template <typename Symbol>
proto::Patch make_patch(TileRect rect, Symbol symbol_at) {
  proto::Patch patch{rect, std::string(static_cast<std::size_t>(rect.area()), ' ')};
  char* cell = patch.cells.data();
  for_each_tile(rect, [&](TilePos tile) { *cell++ = symbol_at(tile); });
  if (std::equal(patch.cells.begin() + 1, patch.cells.end(), patch.cells.begin())) patch.cells.resize(1);
  return patch;
}

}  // namespace

void PublicGame::follow(const game::Changes& changes, const OverviewGrid::Changed& changed) {
  for (const game::ChunkChange& chunk : changes.chunks) {
    for (const TileRect rect : chunk.rects) overview.recount(chunk.tiles->cells, rect, changed);
  }
}

proto::GameInfo PublicGame::info(game::TimePoint now) const {
  const game::Status& status = view.status();
  const bool opened_for_players = status.opening && status.opening->player == nobody;
  return {.id = id,
          .rules = view.rules(),
          .phase = status.phase,
          .revealed = status.revealed,
          .flags = status.flags,
          .mines_hit = status.mines_hit,
          .hints = status.hints,
          .progress = progress,
          .elapsed_ms = status.elapsed(now).count(),
          .start = opened_for_players ? std::optional(status.opening->tile) : std::nullopt,
          .paused = clock_stopped && status.phase == Phase::playing,
          .practice = practice};
}

std::vector<proto::Score> PublicGame::scores() const {
  const bool over = is_over(view.status().phase);
  std::vector<proto::Score> rows;
  for (const game::Player& player : view.players()) {
    if (player.id == nobody) continue;
    const auto known = players.find(player.id);
    const proto::PlayerInfo who = known == players.end() ? proto::PlayerInfo{} : known->second;
    rows.push_back({.player = player.id,
                    .name = who.name,
                    .revealed = player.revealed,
                    .flags = player.flags,
                    .mines_hit = player.mines_hit,
                    .hints = player.hints,
                    .right_flags = over ? std::optional(player.right_flags) : std::nullopt,
                    .color = who.color});
  }
  return rows;
}

ShownTiles PublicGame::tiles(TileRect rect) const {
  const game::SharedTiles chunk = view.tiles(chunk_of({rect.x, rect.y}));
  ShownTiles shown{make_patch(rect, [&](TilePos tile) { return to_symbol(chunk->cells[tile]); })};
  for (const PlayerTile owner : chunk->owners) {
    if (rect.contains(owner.tile)) shown.owners.push_back(owner);
  }
  return shown;
}

proto::OverviewPatch PublicGame::blocks(std::size_t level, TileRect rect) const {
  const auto digit_at = [grid = overview.blocks(level), digits = overview.digits(level)](TilePos block) {
    return digits[grid.index(block)];
  };
  return {proto::overview_scales[level], make_patch(rect, digit_at)};
}

}  // namespace isosweep::sync
