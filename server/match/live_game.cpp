#include "server/match/live_game.hpp"

#include "server/match/board_factory.hpp"
#include "server/match/landings.hpp"
#include "server/match/ranking.hpp"

namespace isosweep::server {
namespace {

// Their entity, their row of the team and of the scoreboard, and their name in each.
constexpr std::size_t bytes_per_team_member = 1024;
// Its state in the chunk, and its place in the map of sectors.
constexpr std::size_t bytes_per_sector = sizeof(game::Sector) + 32;
constexpr std::size_t most_hints_remembered = 256;

std::size_t owner_bytes_of(std::size_t owners, std::size_t sectors) {
  return owners * sizeof(PlayerTile) + sectors * bytes_per_sector;
}

std::size_t owner_bytes_of(const game::ChunkTiles* tiles) {
  return tiles ? owner_bytes_of(tiles->owners.capacity(), tiles->sectors.size()) : 0;
}

}  // namespace

LiveGame::LiveGame(store::RoomKey room, store::GameRecord record, SharedQuota::Holding memory)
    : room_(room),
      game_(record.rules, std::move(record.layout), std::move(record.snapshot), std::move(record.stored)),
      shown_(record.id, game_.view()),
      attendance_(game_.view(), record.addresses),
      team_(std::move(record.team)),
      asked_by_(record.asked_by),
      address_(std::move(record.address)),
      start_(record.start),
      bbbv_(record.bbbv),
      saved_clock_(record.clock),
      dirty_(std::move(record.dirty)),
      recent_hints_(std::move(record.recent_hints)),
      memory_(std::move(memory)) {
  for (const auto& [id, player] : team_) shown_.players[id] = {.id = id, .name = player.name};
  for (const auto& [id, color] : record.colors) shown_.players[id].color = color;
  shown_.practice = record.practice;
  shown_.asked_by = asked_by_;
  // An unread chunk counts as it will once read, because nothing may refuse a look at it.
  for_each_chunk(rules().size.rect(), [this](ChunkPos chunk) {
    const game::ChunkSummary* unread = shown_.view.unread(chunk);
    owner_bytes_ += unread ? owner_bytes_of(unread->owners, unread->sectors.size())
                           : owner_bytes_of(shown_.view.played_tiles(chunk));
  });
  count_memory();
}

// Tiles, mines, summaries and the overview take five eighths of the least that a board counts.
void LiveGame::count_memory() {
  const std::size_t least = least_board_memory(rules().size);
  memory_.resize(std::max(least, least / 8 * 5 + owner_bytes_ + team_.size() * bytes_per_team_member));
}

std::optional<TilePos> LiveGame::opening_owed() const {
  if (status().phase == Phase::generating) return TilePos{rules().size.width / 2, rules().size.height / 2};
  return status().opening ? std::nullopt : start_;
}

bool LiveGame::landing_owed() const {
  return rules().mode == Mode::expedition && has_place_to_land_ && !flooding() &&
         status().landings < landings_for(rules().size, attendance_.explorers());
}

bool LiveGame::has_chore() const {
  return flooding() || opening_owed() ||
         (status().phase == Phase::playing && (landing_owed() || !attendance_.owed().empty()));
}

std::vector<QueuedMove> LiveGame::chores() {
  const auto opening = [](TilePos tile) { return QueuedMove{.command = {game::Action::reveal, nobody, tile}}; };
  if (const auto tile = opening_owed()) return {opening(*tile)};
  if (status().phase != Phase::playing) return {};
  std::vector<QueuedMove> moves = attendance_.owed();
  if (landing_owed()) {
    const auto tile = choose_landing(shown_.view, *game_.layout());
    has_place_to_land_ = tile.has_value();
    if (tile) moves.push_back(opening(*tile));
  }
  return moves;
}

StepRecord LiveGame::draft(const std::vector<QueuedMove>& moves, const MadeLayout& made,
                           const store::ClockRecord& clock, std::chrono::seconds freeze) {
  StepRecord record{.room = room_,
                    .game = shown_.id,
                    .rules = rules(),
                    .practice = shown_.practice,
                    .clock = clock,
                    .bbbv = made.bbbv};
  if (!is_over(status().phase)) {
    game::Step step{.time = clock.time, .freeze = freeze};
    for (const QueuedMove& move : moves) step.commands.push_back(move.command);
    record.changes = game_.draft(step, made.layout);
    if (!record.changes.chunks.empty() || !record.changes.players.empty() || flooding() ||
        record.changes.status.phase != status().phase) {
      record.step = std::move(step);
      plan_saving(record, moves);
    }
  }
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (!record.refuses(index)) record.seqs.add(moves[index]);
  }
  return record;
}

void LiveGame::plan_saving(StepRecord& record, const std::vector<QueuedMove>& moves) const {
  record.only_logged = may_only_log(record.changes, moves);
  if (record.only_logged) return;
  if (dirty_.steps > 0) {
    store::DirtyState dirty = dirty_;
    dirty.add(record.changes);
    record.state = std::move(dirty.changes);
  }
  record.team = team_after(record.state ? *record.state : record.changes, moves);
}

// The log holds no names, and the rest of the store goes by a game's phase, its hints and its race's standings.
bool LiveGame::may_only_log(const game::Changes& changes, const std::vector<QueuedMove>& moves) const {
  const auto is_in_team = [this](const game::Player& player) { return team_.contains(player.id); };
  const auto changes_entry = [this](const QueuedMove& move) {
    const auto known = team_.find(move.player.id);
    return known != team_.end() && (known->second.name != move.player.name || (move.player.bot && !known->second.bot));
  };
  return dirty_.steps < store::most_dirty_steps && rules().size.tiles() <= store::most_tiles_saved_behind &&
         rules().mode != Mode::race && status().phase == Phase::playing && changes.status.phase == Phase::playing &&
         changes.status.hints == status().hints &&
         std::all_of(changes.players.begin(), changes.players.end(), is_in_team) &&
         std::none_of(moves.begin(), moves.end(), changes_entry);
}

store::Store::Job LiveGame::job_to_save_state() const {
  if (dirty_.steps == 0) return nullptr;
  return [game = key(), size = rules().size, changes = dirty_.changes, team = team_after(dirty_.changes, {}),
          clock = saved_clock_](store::Database& database) {
    store::save_state(database, game, size, changes, team, clock);
  };
}

// One who has played as a bot stays one.
store::Team LiveGame::team_after(const game::Changes& changes, const std::vector<QueuedMove>& moves) const {
  store::Team team = is_over(changes.status.phase) ? team_ : store::Team();
  for (const game::Player& player : changes.players) {
    const auto known = team_.find(player.id);
    team[player.id] = known == team_.end() ? game::ReplayPlayer{} : known->second;
  }
  for (const QueuedMove& move : moves) {
    if (const auto entry = team.find(move.player.id); entry != team.end()) {
      entry->second = {move.player.id, move.player.name, move.player.bot || entry->second.bot};
    }
  }
  return team;
}

void LiveGame::commit(const StepRecord& record, const std::vector<QueuedMove>& moves) {
  for (const game::ChunkChange& chunk : record.changes.chunks) {
    owner_bytes_ =
        owner_bytes_ + owner_bytes_of(chunk.tiles.get()) - owner_bytes_of(shown_.view.played_tiles(chunk.position));
  }
  game_.commit();
  if (record.only_logged) {
    dirty_.add(record.changes);
  } else {
    dirty_ = {};
  }
  attendance_.follow(record.changes, moves);
  if (record.bbbv > 0) bbbv_ = record.bbbv;
  saved_clock_ = record.clock;
  shown_.progress = 0;
  for (const auto& [id, player] : record.team) team_[id] = player;
  count_memory();
  for (const QueuedMove& move : moves) {
    if (record.team.contains(move.player.id)) shown_.players.try_emplace(move.player.id, move.player);
    if (move.hint) recent_hints_.push_back({move.player.id, move.command.tile});
  }
  if (recent_hints_.size() > most_hints_remembered) {
    recent_hints_.erase(recent_hints_.begin(), recent_hints_.end() - most_hints_remembered);
  }
}

bool LiveGame::has_counted_hint(PlayerTile hint) const {
  return std::find(recent_hints_.begin(), recent_hints_.end(), hint) != recent_hints_.end();
}

void LiveGame::conclude(const std::vector<store::BestTimeRecord>& best_times) {
  const game::Outcome outcome = game::outcome_of(status());
  proto::Result result{.game = shown_.id,
                       .won = outcome.won,
                       .elapsed_ms = outcome.elapsed.count(),
                       .bbbv = bbbv_,
                       .revealed = outcome.revealed,
                       .hints = status().hints,
                       .team_size = team_size(),
                       .scores = shown_.scores(),
                       .preset = std::string(preset_of(rules()))};
  if (outcome.won) {
    result.unranked =
        shown_.practice ? proto::Unranked::practice : why_unranked(rules(), status(), team_, saved_clock_.stopped);
  }
  if (rules().mode == Mode::expedition) result.time_lapse = shown_.sectors.time_lapse(shown_.players);
  for (const auto& time : best_times) {
    result.best_times.push_back({time.elapsed.count(), time.team, time.game == key()});
    // An earlier version may have ranked it.
    if (time.game == key()) result.unranked.reset();
  }
  shown_.result = std::make_shared<const proto::Result>(std::move(result));
}

}  // namespace isosweep::server
