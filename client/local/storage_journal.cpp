#include "client/local/storage_journal.hpp"

#include <fmt/format.h>

#include <random>
#include <utility>

#include "core/runtime/refusals.hpp"

namespace isosweep::local {
namespace {

constexpr std::ptrdiff_t local_best_times_kept = 5;
constexpr std::size_t local_hints_remembered = 256;

core::GameRecord& board_of_team(core::GameRecord& record, int team) {
  const auto found = std::find_if(record.team_boards.begin(), record.team_boards.end(),
                                  [team](const core::GameRecord& board) { return board.team_number == team; });
  return found == record.team_boards.end() ? record : *found;
}

bool anyone_moved(const core::GameRecord& record) {
  const auto is_a_player = [](const game::Player& player) { return player.id != nobody; };
  return !record.team_boards.empty() ||
         std::any_of(record.snapshot.players.begin(), record.snapshot.players.end(), is_a_player);
}

}  // namespace

StorageJournal::StorageJournal(std::shared_ptr<WriteBehind> files, const std::string& room, Hooks hooks)
    : files_(std::move(files)),
      games_(std::make_shared<GameFiles>(files_, room)),
      room_(room),
      hooks_(std::move(hooks)) {
  try {
    if (const auto text = files_->read(room_ + ".index")) index_ = read_index(*text);
  } catch (const core::Damaged&) {
    met_damage_ = true;
    index_.current = games_->highest_id();
  }
  index_.last_id = std::max(index_.last_id, games_->highest_id());
  if (std::random_device random; index_.identity.empty())
    index_.identity = fmt::format("{:08x}{:08x}", random(), random());
  // The name comes before the room's other files, which a full storage may hold up.
  files_->write(room_ + "-writer", std::to_string(std::random_device()()));
  saving_ = files_->flush();
  files_->forget_waiting(room_ + "-writer");
  writer_ = files_->read_stored(room_ + "-writer");
}

core::GameRecord StorageJournal::open(const std::function<core::GameRecord(GameId)>& first_game) {
  try {
    if (index_.current != 0) {
      current_ = games_->load(index_.current);
      met_damage_ = false;
      return current_;
    }
  } catch (const core::Damaged&) {
    met_damage_ = true;
  }
  make_current(first_game(index_.last_id + 1));
  return current_;
}

bool StorageJournal::still_writer() {
  if (files_->read_stored(room_ + "-writer") == writer_) return true;
  files_->forget_waiting(room_ + '.');
  hooks_.taken_over();
  return false;
}

void StorageJournal::flush() {
  const bool saved = files_->flush();
  if (std::exchange(saving_, saved) && !saved) hooks_.saving_failed();
}

void StorageJournal::change_index(const std::function<void(RoomIndex&)>& change) {
  change(index_);
  if (!still_writer()) return;
  files_->write(room_ + ".index", write_index(index_));
  flush();
}

void StorageJournal::apply_checkpoints(const core::Draft& draft) {
  for (const core::BoardStep& step : draft.boards) {
    if (!step.checkpoint) continue;
    core::GameRecord& board = board_of_team(current_, step.team);
    core::apply_changes(board.snapshot, step.checkpoint->changes);
    for (const auto& [id, player] : step.checkpoint->team) board.team[id] = player;
    board.clock = draft.clock;
  }
  if (!current_.team_boards.empty()) current_.snapshot.status = draft.status;
  current_.clock = draft.clock;
  games_->save_state(current_);
}

void StorageJournal::save_step(const std::shared_ptr<const core::Draft>& draft,
                               std::function<void(std::optional<core::BestTimes>)> done) {
  if (!still_writer()) return done(std::nullopt);
  if (draft->made.layout) {
    current_.layout = draft->made.layout;
    current_.bbbv = draft->made.bbbv;
  }
  if (draft->line_up) current_.racers = draft->line_up->after;
  for (const int team : draft->start ? draft->start->teams : std::vector<int>()) {
    current_.team_boards.push_back({.id = current_.id,
                                    .rules = draft->start->rules,
                                    .asked_by = current_.asked_by,
                                    .bbbv = current_.bbbv,
                                    .start = draft->start->tile,
                                    .practice = current_.practice,
                                    .team_number = team});
  }
  bool state_changed = draft->line_up.has_value();
  for (const core::BoardStep& board : draft->boards) {
    if (!board.step) continue;
    games_->log_step(draft->game, board.team, board.changes.status.steps, *board.step);
    state_changed = state_changed || board.checkpoint;
    std::vector<PlayerTile>& hints = current_.recent_hints;
    for (const game::Command& command : board.step->commands) {
      if (command.action == game::Action::hint) hints.push_back({command.player, command.tile});
      if (hints.size() > local_hints_remembered) hints.erase(hints.begin());
    }
  }
  if (state_changed) apply_checkpoints(*draft);
  if (draft->ranking && draft->ranking->entry) keep_time(*draft->ranking);
  flush();
  done(draft->ranking ? best_times(*draft->ranking) : core::BestTimes());
}

void StorageJournal::save_checkpoint(core::Draft draft) {
  if (draft.status.phase != Phase::playing || !still_writer()) return;
  apply_checkpoints(draft);
  flush();
}

void StorageJournal::keep_time(const core::Ranking& ranking) {
  change_index([&](RoomIndex& index) {
    const KeptTime made{ranking.name, ranking.team_size, current_.id, ranking.entry->elapsed_ms, ranking.entry->team};
    std::vector<KeptTime>& all = index.best_times;
    all.insert(
        std::find_if(all.begin(), all.end(), [&](const KeptTime& time) { return time.elapsed_ms > made.elapsed_ms; }),
        made);
    std::ptrdiff_t place = 0;
    std::erase_if(all, [&](const KeptTime& time) {
      return time.ranking == made.ranking && time.team_size == made.team_size && ++place > local_best_times_kept;
    });
  });
}

core::BestTimes StorageJournal::best_times(const core::Ranking& ranking) const {
  core::BestTimes shown;
  for (const KeptTime& time : index_.best_times) {
    if (time.ranking == ranking.name && time.team_size == ranking.team_size)
      shown.push_back({time.elapsed_ms, time.team, time.game == current_.id});
  }
  return shown;
}

// Storage is short here. Of the finished games only the latest is kept, and of too many set aside, a lost one gives way
// first, and then the one with least open.
void StorageJournal::retire_current() {
  const game::Status& status = current_.snapshot.status;
  std::vector<proto::GameSetAside>& aside = index_.set_aside;
  if (status.phase < Phase::playing || !anyone_moved(current_)) return games_->erase(current_.id);
  if (status.phase == Phase::won || (status.phase == Phase::lost && current_.rules.traits().teams)) {
    return games_->erase(std::exchange(index_.previous, current_.id));
  }
  aside.insert(aside.begin(),
               {current_.id, current_.rules.size, current_.rules.mines, status.phase, status.revealed,
                (std::max(current_.clock.time, status.stepped_at) - status.started_at).count(), current_.rules.mode,
                status.phase == Phase::lost ? core::who_played_most(current_) : nobody});
  if (aside.size() <= proto::max_games_set_aside) return;
  const auto worth = [](const proto::GameSetAside& game) {
    return std::tuple(game.phase == Phase::playing, game.revealed, game.game);
  };
  const auto least = std::min_element(aside.begin() + 1, aside.end(),
                                      [&](const auto& a, const auto& b) { return worth(a) < worth(b); });
  games_->erase(least->game);
  aside.erase(least);
}

void StorageJournal::make_current(core::GameRecord record) {
  current_ = std::move(record);
  games_->save_state(current_);
  change_index([this](RoomIndex& index) {
    index.current = current_.id;
    index.last_id = std::max(index.last_id, current_.id);
  });
}

void StorageJournal::change_game(core::GameChange change,
                                 std::function<void(std::variant<core::SavedGameChange, proto::Error>)> done) {
  using Origin = core::GameChange::Origin;
  if (!still_writer()) return done(core::refusals::storage_failed());
  const bool layout_was_seen = change.record.rules.traits().teams && change.origin != Origin::resumed &&
                               change.record.layout && current_.layout && anyone_moved(current_) &&
                               *change.record.layout == *current_.layout;
  change.record.practice = change.record.practice || layout_was_seen;
  if (change.origin == Origin::rewound) games_->copy_log(change.earlier, change.record);
  const auto is_earlier = [&](const proto::GameSetAside& game) { return game.game == change.earlier; };
  if (change.origin == Origin::resumed) std::erase_if(index_.set_aside, is_earlier);
  retire_current();
  if (change.origin == Origin::rewound && std::erase_if(index_.set_aside, is_earlier) > 0) {
    games_->erase(std::exchange(index_.previous, change.earlier));
  }
  make_current(std::move(change.record));
  done(core::SavedGameChange{index_.set_aside, layout_was_seen});
}

}  // namespace isosweep::local
