#include "core/sync/public_game.hpp"

#include <span>

#include "common/game/sectors.hpp"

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

std::vector<PlacedEvent> events_of(const game::Changes& changes) {
  constexpr std::size_t most_sectors_in_mid_flood = 16;
  const std::size_t named = changes.floods.empty()
                                ? changes.cleared_sectors.size()
                                : std::min(changes.cleared_sectors.size(), most_sectors_in_mid_flood);
  std::vector<PlacedEvent> events;
  events.reserve(changes.landings.size() + named);
  for (const TilePos tile : changes.landings) events.push_back({proto::Landing{tile}});
  for (std::size_t index = 0; index < named; ++index) {
    const auto [position, player, perfect] = changes.cleared_sectors[index];
    const TilePos corner = game::first_tile_of(position);
    events.push_back({proto::SectorCleared{player, position, perfect},
                      PlayerTile{player, {corner.x + sector_side / 2, corner.y + sector_side / 2}}});
  }
  for (const game::Rescue rescue : changes.rescues) events.push_back({proto::Freed{rescue.player, rescue.helper}});
  for (const auto& [site, finisher] :
       std::span(changes.reached_sites).first(std::min(changes.reached_sites.size(), named)))
    events.push_back({proto::SiteReached{finisher, site}});
  return events;
}

void PublicGame::follow(const game::Changes& changes, const OverviewGrid::Changed& changed) {
  for (const game::ChunkChange& chunk : changes.chunks) overview.recount(chunk, changed);
  sectors.follow(changes, changed);
}

void PublicGame::every_block(const OverviewGrid::Changed& changed) const {
  for (std::size_t level = 0; level < OverviewGrid::levels; ++level) {
    const TileRect grid = overview.blocks(level);
    for_each_chunk(grid, [&](ChunkPos part) { changed(level, chunk_rect({grid.width, grid.height}, part)); });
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
          .practice = practice,
          .sectors = view.rules().traits().sectors ? game::sector_grid(view.rules().size).tiles() : 0,
          .sectors_cleared = status.sectors_cleared,
          .begun_by = opened_for_players ? asked_by : status.opening.value_or(PlayerTile{}).player,
          .landings_left = view.island()->landings_left,
          .shields = view.island()->shields,
          .shown = view.table()->shown,
          .asks = is_over(status.phase) ? std::vector<PlayerTile>() : view.table()->asks};
}

std::vector<proto::Score> PublicGame::scores() const {
  const bool over = is_over(view.status().phase) && !mines_hidden;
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
                    .color = who.color,
                    .sectors = player.sectors,
                    .perfect = player.perfect});
  }
  return rows;
}

void PublicGame::add_credits(proto::Result& ending) const {
  ending.time_lapse = sectors.time_lapse(players);
  ending.monuments = island().monuments();
  for (proto::Score& score : ending.scores) score.helps = view.player(score.player).helps;
}

int PublicGame::color_of(PlayerId player) const {
  const auto known = players.find(player);
  return known == players.end() ? 0 : known->second.color.value_or(0);
}

ShownTiles PublicGame::tiles(TileRect rect, PlayerId viewer) const {
  const ChunkPos position = chunk_of({rect.x, rect.y});
  const bool only_played = mines_hidden && view.status().phase == Phase::lost;
  const game::SharedTiles whole = only_played ? nullptr : view.tiles(position);
  const game::ChunkTiles* chunk = only_played ? view.played_tiles(position) : whole.get();
  if (!chunk) return {{rect, std::string(1, to_symbol(Cell::covered))}};
  ShownTiles shown;
  const auto symbol = [&](TilePos tile) { return to_symbol(chunk->cells[tile]); };
  const auto symbol_or_lantern = [&](TilePos tile) {
    const PlayerId holder = view.holder(tile);
    if (holder == nobody) return symbol(tile);
    if (holder != viewer && viewer != game::everyone) return to_symbol(lantern_cell(color_of(holder)));
    shown.owners.push_back({holder, tile});
    return symbol(tile);
  };
  shown.patch = view.rules().traits().lanterns ? make_patch(rect, symbol_or_lantern) : make_patch(rect, symbol);
  for (const PlayerTile owner : chunk->owners) {
    if (rect.contains(owner.tile)) shown.owners.push_back(owner);
  }
  return shown;
}

proto::OverviewPatch PublicGame::blocks(std::size_t level, TileRect rect) const {
  const auto digit_at = [grid = overview.blocks(level), digits = overview.digits(level)](TilePos block) {
    return digits[grid.index(block)];
  };
  return {proto::overview_scales[level], make_patch(rect, digit_at), sectors.symbols(level, rect, players)};
}

}  // namespace isosweep::sync
