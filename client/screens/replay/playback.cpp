#include "client/screens/replay/playback.hpp"

#include <map>
#include <set>

#include "client/view/interest.hpp"

namespace isosweep::screens {

Playback::Playback(game::Replay replay) : replay_(std::move(replay)), game_(replay_.rules, replay_.layout) { rewind(); }

Playback::Time Playback::length() const {
  return replay_.steps.empty() ? Time{} : replay_.steps.back().time - replay_.steps.front().time;
}

Playback::Time Playback::next_step() const {
  return finished() ? length() : replay_.steps[steps_played_].time - replay_.steps.front().time;
}

void Playback::seek(Time position) {
  position_ = std::clamp(position, Time{}, length());
  if (steps_played_ > 0 && replay_.steps[steps_played_ - 1].time > replay_.steps.front().time + position_) rewind();
}

std::vector<PlayerTile> Playback::catch_up(world::TimePoint now, world::TimePoint deadline) {
  if (caught_up()) return {};
  std::set<ChunkPos> changed;
  std::map<PlayerId, TilePos> cursors;
  std::vector<PlayerTile> hits;
  do {
    const game::Step& step = replay_.steps[steps_played_++];
    const game::Changes changes = game_.advance(step);
    for (const game::ChunkChange& chunk : changes.chunks) changed.insert(chunk.position);
    for (const game::Command& command : step.commands) cursors[command.player] = command.tile;
    hits.insert(hits.end(), changes.mine_hits.begin(), changes.mine_hits.end());
  } while (!caught_up() && world::Clock::now() < deadline);

  proto::Update update{.game = proto::difference(replica_.game(), game_info()), .scores = scores()};
  const bool over = is_over(game_.view().status().phase);
  for_each_chunk(view_, [&](ChunkPos chunk) {
    if (over || changed.contains(chunk)) add_chunk(update, chunk);
  });
  if (view::whole_overview(replay_.rules.size)) {
    for (const ChunkPos chunk : changed) add_overview(update, chunk);
  }
  for (const auto& [player, tile] : cursors) update.cursors.push_back({player, tile});
  for (const auto& [player, tile] : hits) update.events.emplace_back(proto::MineHit{player, tile});
  replica_.apply(update, now);
  return hits;
}

void Playback::set_view(TileRect view, world::TimePoint now) {
  view = intersection(view, replay_.rules.size.rect());
  if (view == view_) return;
  proto::Update update;
  for_each_chunk(view, [&](ChunkPos chunk) {
    if (!overlap(chunk_rect(replay_.rules.size, chunk), view_)) add_chunk(update, chunk);
  });
  view_ = view;
  replica_.set_view(view);
  replica_.apply(update, now);
}

bool Playback::finished() const {
  return steps_played_ == replay_.steps.size() || is_over(game_.view().status().phase);
}

Playback::Time Playback::elapsed() const {
  return replay_.steps.empty() ? Time{} : game_.view().status().elapsed(replay_.steps.front().time + position_);
}

void Playback::rewind() {
  game_ = game::Game(replay_.rules, replay_.layout);
  steps_played_ = 0;
  proto::Welcome welcome{.game = game_info()};
  for (const game::ReplayPlayer& player : replay_.players)
    welcome.players.push_back({player.id, player.name, false, player.bot});
  replica_.apply(welcome);
}

void Playback::add_chunk(proto::Update& update, ChunkPos chunk) const {
  const game::SharedTiles tiles = game_.view().tiles(chunk);
  proto::Patch& patch = update.tiles.emplace_back(proto::Patch{chunk_rect(replay_.rules.size, chunk), ""});
  for_each_tile(patch.rect, [&](TilePos tile) { patch.cells += to_symbol(tiles->cells[tile]); });
  update.owners.insert(update.owners.end(), tiles->owners.begin(), tiles->owners.end());
}

void Playback::add_overview(proto::Update& update, ChunkPos chunk) const {
  const game::ChunkTiles* tiles = game_.view().played_tiles(chunk);
  if (!tiles) return;
  const TileRect rect = chunk_rect(replay_.rules.size, chunk);
  for (const int scale : proto::overview_scales) {
    proto::Patch blocks{
        {rect.x / scale, rect.y / scale, (rect.width + scale - 1) / scale, (rect.height + scale - 1) / scale}, ""};
    for_each_tile(blocks.rect, [&](TilePos block) {
      const TileRect part = intersection({block.x * scale, block.y * scale, scale, scale}, rect);
      int done = 0;
      for_each_tile(part, [&](TilePos tile) { done += tiles->cells[tile] == Cell::covered ? 0 : 1; });
      blocks.cells += static_cast<char>('0' + (done == 0 ? 0 : 1 + 8 * done / part.area()));
    });
    update.overview.push_back({scale, std::move(blocks)});
  }
}

proto::GameInfo Playback::game_info() const {
  const game::Rules& rules = replay_.rules;
  const game::Status& status = game_.view().status();
  return {1,
          rules.size.width,
          rules.size.height,
          rules.mines,
          rules.lives,
          rules.no_guess,
          status.phase,
          status.revealed,
          status.flags,
          status.mines_hit,
          status.hints};
}

std::vector<proto::Score> Playback::scores() const {
  const bool over = is_over(game_.view().status().phase);
  std::vector<proto::Score> rows;
  for (const game::Player& player : game_.view().players()) {
    if (player.id == nobody || rows.size() == proto::max_scoreboard_rows) continue;
    rows.push_back({player.id, replica_.name_of(player.id), player.revealed, player.flags, player.mines_hit,
                    player.hints, over ? std::optional(player.right_flags) : std::nullopt});
  }
  return rows;
}

}  // namespace isosweep::screens
