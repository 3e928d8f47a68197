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
  return finished() ? length() : replay_.steps[played_.step].time - replay_.steps.front().time;
}

void Playback::seek(Time position) {
  position_ = std::clamp(position, Time{}, length());
  stop_.reset();
  if (played_.command > 0 ||
      (played_.step > 0 && replay_.steps[played_.step - 1].time > replay_.steps.front().time + position_))
    rewind();
}

// A step that was played in part cannot be carried on.
void Playback::seek(game::Moment moment) {
  position_ = replay_.steps.at(moment.step).time - replay_.steps.front().time;
  stop_ = moment;
  if (played_ > moment || (played_.command > 0 && played_ != moment)) rewind();
}

void Playback::add_step(game::Step step) {
  replay_.steps.push_back(std::move(step));
  seek(length());
}

void Playback::keep_steps(std::size_t count) {
  replay_.steps.resize(count);
  shows_cursors_ = false;
  rewind();
  seek(length());
}

game::Step Playback::take_step() {
  game::Step step = replay_.steps[played_.step];
  played_ = stop_ && stop_->step == played_.step ? *stop_ : game::Moment{played_.step + 1, 0};
  if (played_.command > 0) step.commands.resize(played_.command);
  return step;
}

std::vector<PlayerTile> Playback::catch_up(world::TimePoint now, world::TimePoint deadline) {
  if (caught_up()) return {};
  std::set<ChunkPos> changed;
  std::array<TileRect, sync::OverviewGrid::levels> changed_blocks{};
  std::map<PlayerId, TilePos> cursors;
  std::vector<PlayerTile> hits;
  std::vector<TilePos> cleared;
  std::deque<proto::Event> events;
  do {
    const game::Step step = take_step();
    const game::Changes changes = game_.advance(step);
    shown_.follow(changes, [&](std::size_t level, TileRect blocks) {
      changed_blocks[level] = bounding(changed_blocks[level], blocks);
    });
    for (const game::ChunkChange& chunk : changes.chunks) changed.insert(chunk.position);
    for (const game::Command& command : step.commands) {
      if (shows_cursors_ && command.player != nobody && command.action <= game::Action::hint)
        cursors[command.player] = command.tile;
    }
    for (const game::ClearedSector& sector : changes.cleared_sectors) cleared.push_back(sector.position);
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
  island_.serve(update, shown_.island(), view_, cleared);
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
  island_.serve(update, shown_.island(), view_, {});
  replica_.set_view(view);
  replica_.apply(update, now);
}

void Playback::set_viewer(PlayerId viewer, world::TimePoint now) {
  viewer_ = viewer;
  proto::Update update;
  for_each_chunk(view_, [&](ChunkPos chunk) { add_chunk(update, chunk); });
  replica_.apply(update, now);
}

std::optional<proto::WonIsland> Playback::play_to_won_island() {
  seek(length());
  catch_up({}, world::TimePoint::max());
  if (!replay_.rules.traits().sectors || game_.view().status().phase != Phase::won) return std::nullopt;
  proto::WonIsland island{shown_.info({}), {.won = true, .elapsed_ms = elapsed().count(), .scores = shown_.scores()}};
  shown_.add_credits(island.result);
  island.result.scores.resize(std::min(island.result.scores.size(), proto::max_scoreboard_rows));
  return island;
}

bool Playback::finished() const { return played_.step == replay_.steps.size() || is_over(game_.view().status().phase); }

Playback::Time Playback::elapsed() const {
  return replay_.steps.empty() ? Time{} : game_.view().status().elapsed(replay_.steps.front().time + position_);
}

void Playback::rewind() {
  game_ = game::Game(replay_.rules, replay_.layout);
  played_ = {};
  island_ = {};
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
  sync::ShownTiles tiles = shown_.tiles(chunk_rect(replay_.rules.size, chunk), viewer_);
  update.tiles.push_back(std::move(tiles.patch));
  update.owners.insert(update.owners.end(), tiles.owners.begin(), tiles.owners.end());
}

}  // namespace isosweep::session
