#include "server/journal/store_journal.hpp"

#include "server/journal/store_archive.hpp"
#include "server/runtime/shared_quota.hpp"
#include "server/store/best_times.hpp"
#include "server/store/daily_records.hpp"
#include "server/store/disk_space.hpp"
#include "server/store/race_records.hpp"
#include "server/store/result_records.hpp"
#include "server/store/seq_records.hpp"

namespace isosweep::server {
namespace {

// Every other room's moves wait meanwhile.
constexpr int most_pieces_erased_for_a_game = 32;

store::GameKey board_key(store::GameKey game, const core::BoardStep& board) {
  return board.team == 0 ? game : store::team_key(game, board.team);
}

void save_checkpoints(store::Database& database, store::GameKey game, const core::Draft& draft) {
  bool of_teams = draft.start.has_value();
  for (const core::BoardStep& board : draft.boards) {
    if (!board.checkpoint) continue;
    const auto& [changes, team, seqs] = *board.checkpoint;
    const store::GameKey key = board_key(game, board);
    // One that comes without a step may have been made before, or overtaken.
    if (board.step || store::is_state_before(database, key, changes.status.steps)) {
      store::save_seqs(database, store::room_of(game), seqs);
      store::save_state(database, key, draft.rules.size, changes, team, draft.clock);
    }
    of_teams = of_teams || board.team != 0;
  }
  if (of_teams) store::save_race(database, game, draft.status, draft.clock);
}

// A player's first move on a board always comes with a checkpoint.
void begin_daily_tries(store::Database& database, store::GameKey game, const core::Draft& draft, bool is_public) {
  if (!store::is_open_day(draft.rules.daily_date, draft.clock.saved_at)) return;
  for (const core::BoardStep& board : draft.boards) {
    if (!board.checkpoint) continue;
    for (const auto& [id, player] : board.checkpoint->team) {
      if (!player.bot) store::begin_daily_try(database, game, id, draft.rules.daily_date, is_public);
    }
  }
}

// The best times and the daily table name only a public room's team.
core::BestTimes save_draft(store::Database& database, store::RoomKey room, const core::Draft& draft, bool is_public) {
  const store::GameKey game = store::game_key(room, draft.game);
  if (draft.made.bbbv > 0) store::mark_layout_whole(database, game, draft.made.bbbv);
  if (draft.line_up) store::save_racers(database, game, draft.line_up->before, draft.line_up->after);
  if (draft.start) {
    for (const int team : draft.start->teams)
      store::insert_team(database, game, team, draft.start->tile, draft.start->rules);
  }
  for (const core::BoardStep& board : draft.boards) {
    if (board.step) {
      store::log_step(database, board_key(game, board), *board.step, board.changes.status,
                      board.checkpoint ? core::Seqs() : board.seqs);
    } else {
      store::save_seqs(database, room, board.seqs);
    }
  }
  save_checkpoints(database, game, draft);
  begin_daily_tries(database, game, draft, is_public);
  if (draft.changes_a_board() && is_over(draft.status.phase)) store::save_results(database, game, draft);
  if (!draft.ranking) return {};
  if (const auto& entry = draft.ranking->entry) {
    store::offer_best_time(database, draft.ranking->name, draft.ranking->team_size,
                           {std::chrono::milliseconds(entry->elapsed_ms), game, is_public ? entry->team : "",
                            draft.address, draft.clock.saved_at});
  }
  return best_times_beside(database, *draft.ranking, game);
}

std::optional<proto::Error> save_change(store::Database& database, const Config& config, store::RoomKey room,
                                        const core::GameChange& change, game::TimePoint now) {
  using Origin = core::GameChange::Origin;
  if (change.origin == Origin::resumed) {
    if (store::resume_game(database, room, change.earlier, now)) return std::nullopt;
    return core::refusals::no_such_game(change.earlier);
  }
  const core::GameRecord& record = change.record;
  const store::GameKey earlier = store::game_key(room, change.earlier);
  // The server's own board takes the place of one that could not be made, and must not strand the room.
  if (auto refusal = record.asked_by == nobody ? std::nullopt : make_space(database, config, record, earlier))
    return refusal;
  store::insert_game(database, room, record, now);
  store::save_racers(database, store::game_key(room, record.id), {}, record.racers);
  if (change.origin == Origin::rewound) {
    store::copy_steps(database, earlier, store::game_key(room, record.id), record);
    store::stop_setting_aside(database, earlier);
  }
  return std::nullopt;
}

}  // namespace

std::optional<proto::Error> make_space(store::Database& database, const Config& config, const core::GameRecord& game,
                                       store::GameKey spared) {
  const std::size_t limit = static_cast<std::size_t>(config.max_disk_mib) << 20U;
  int pieces = 0;
  while (pieces < most_pieces_erased_for_a_game && store::erase_to_fit(database, limit, spared)) ++pieces;
  // The rest is for the games in progress.
  const std::size_t for_new_games = limit - limit / 16;
  const std::size_t used = database.bytes_in_use();
  const auto needed = static_cast<std::size_t>(store::new_game_bytes(game.rules.size));
  const bool is_short = used + needed > limit / 4 * 3 && pieces < most_pieces_erased_for_a_game;
  if (is_within_share(for_new_games, used, is_short ? store::bytes_held_by(database, game.address) : 0, needed))
    return std::nullopt;
  return core::refusals::out_of_disk();
}

core::BestTimes best_times_beside(store::Database& database, const core::Ranking& ranking, store::GameKey game) {
  core::BestTimes shown;
  for (const store::BestTimeRecord& time : store::load_best_times(database, ranking.name, ranking.team_size)) {
    shown.push_back({time.elapsed.count(), time.team, time.game == game});
  }
  return shown;
}

StoreJournal::StoreJournal(StoreTasks& tasks, const Config& config, store::Store& store, core::MemoryQuota& memory,
                           Counters& counters, const store::RoomRecord& room)
    : tasks_(tasks),
      config_(config),
      counters_(counters),
      room_(room),
      archive_(std::make_shared<StoreArchive>(store, memory, room.key)),
      summariser_(tasks) {}

void StoreJournal::save_step(const std::shared_ptr<const core::Draft>& draft,
                             std::function<void(std::optional<core::BestTimes>)> done) {
  const auto job = [room = room_.key, draft,
                    is_public = room_.options.listed && !room_.options.invited_only && room_.password_hash.empty()](
                       store::Database& database) { return save_draft(database, room, *draft, is_public); };
  // The end of a game and a daily board's steps write results and tables, which all rooms share.
  const bool is_shared = is_over(draft->status.phase) || draft->ranking || draft->rules.daily_date != 0;
  tasks_.save(job, std::move(done), is_shared ? store::Store::Kind::ordinary : store::Store::Kind::within_room);
}

void StoreJournal::save_checkpoint(core::Draft draft) {
  const store::GameKey game = store::game_key(room_.key, draft.game);
  tasks_.save(
      [game, draft = std::move(draft)](store::Database& database) {
        save_checkpoints(database, game, draft);
        store::save_clock(database, game, draft.clock);
      },
      store::Store::Kind::within_room);
}

void StoreJournal::change_game(core::GameChange change,
                               std::function<void(std::variant<core::SavedGameChange, proto::Error>)> done) {
  using Saved = std::variant<core::SavedGameChange, proto::Error>;
  const bool is_new = change.origin != core::GameChange::Origin::resumed;
  const auto job = [&config = config_, room = room_.key, wanted = std::make_shared<core::GameChange>(std::move(change)),
                    now = tasks_.loop().wall_time()](store::Database& database) -> Saved {
    const bool seen = store::repeats_seen_layout(database, room, wanted->record);
    wanted->record.practice = wanted->record.practice || seen;
    if (auto error = save_change(database, config, room, *wanted, now)) return std::move(*error);
    return core::SavedGameChange{store::list_set_aside(database, room), seen};
  };
  tasks_.save(job, [this, is_new, done = std::move(done)](std::optional<Saved> saved) {
    if (!saved) return done(core::refusals::storage_failed());
    if (is_new && saved->index() == 0) ++counters_.games_started;
    done(std::move(*saved));
  });
}

void StoreJournal::follow_step(const core::Draft& draft) {
  for (const core::BoardStep& board : draft.boards) {
    if (!board.step) continue;
    counters_.moves += board.step->commands.size();
    if (board.team == 0) summariser_.follow(board.changes);
  }
  if (draft.changes_a_board() && is_over(draft.status.phase))
    ++(draft.status.phase == Phase::won ? counters_.games_won : counters_.games_lost);
}

}  // namespace isosweep::server
