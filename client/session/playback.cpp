#include "client/session/playback.hpp"

#include <deque>
#include <map>
#include <set>

namespace isosweep::session {
namespace {

// A long jump tells only of its last few.
constexpr std::size_t most_playback_events = 64;

// A race's replay is one team's board alone.
game::Replay without_rivals(game::Replay replay) {
  if (replay.rules.traits().teams) replay.rules.mode = Mode::classic;
  return replay;
}

}  // namespace

Playback::Playback(game::Replay replay)
    : replay_(without_rivals(std::move(replay))), game_(replay_.rules, replay_.layout), shown_(1, game_.view()) {
  rewind();
}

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
  std::array<TileRect, sync::OverviewGrid::levels> changed_blocks{};
  std::map<PlayerId, TilePos> cursors;
  std::vector<PlayerTile> hits;
  std::deque<proto::Event> events;
  do {
    const game::Step& step = replay_.steps[steps_played_++];
    const game::Changes changes = game_.advance(step);
    shown_.follow(changes, [&](std::size_t level, TileRect blocks) {
      changed_blocks[level] = bounding(changed_blocks[level], blocks);
    });
    for (const game::ChunkChange& chunk : changes.chunks) changed.insert(chunk.position);
    for (const game::Command& command : step.commands) {
      if (command.player != nobody && command.action != game::Action::inherit) cursors[command.player] = command.tile;
    }
    for (sync::PlacedEvent& placed : sync::events_of(changes)) events.push_back(std::move(placed.event));
    while (events.size() > most_playback_events) events.pop_front();
    hits.insert(hits.end(), changes.mine_hits.begin(), changes.mine_hits.end());
  } while (!caught_up() && world::Clock::now() < deadline);

  proto::Update update{.game = proto::difference(replica_.game(), shown_.info({})), .scores = shown_.scores()};
  if (update.scores->size() > proto::max_scoreboard_rows) update.scores->resize(proto::max_scoreboard_rows);
  const bool over = is_over(game_.view().status().phase);
  for_each_chunk(view_, [&](ChunkPos chunk) {
    if (over || changed.contains(chunk)) add_chunk(update, chunk);
  });
  for (std::size_t level = 0; level < changed_blocks.size(); ++level) {
    if (!changed_blocks[level].empty()) update.overview.push_back(shown_.blocks(level, changed_blocks[level]));
  }
  for (const auto& [player, tile] : cursors) update.cursors.push_back({player, tile});
  for (const auto& [player, tile] : hits) update.events.emplace_back(proto::MineHit{player, tile});
  update.events.insert(update.events.end(), events.begin(), events.end());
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
  shown_ = sync::PublicGame(1, game_.view());
  proto::Welcome welcome{.game = shown_.info({})};
  for (const game::ReplayPlayer& player : replay_.players) {
    welcome.players.push_back(
        {player.id, player.name, false, player.bot, static_cast<int>(welcome.players.size() % proto::player_colors)});
    shown_.players[player.id] = welcome.players.back();
  }
  replica_.apply(welcome);
}

void Playback::add_chunk(proto::Update& update, ChunkPos chunk) const {
  sync::ShownTiles tiles = shown_.tiles(chunk_rect(replay_.rules.size, chunk));
  update.tiles.push_back(std::move(tiles.patch));
  update.owners.insert(update.owners.end(), tiles.owners.begin(), tiles.owners.end());
}

}  // namespace isosweep::session
