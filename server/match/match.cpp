#include "server/match/match.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "proto/codec.hpp"
#include "server/runtime/failure.hpp"
#include "server/runtime/refusals.hpp"

namespace isosweep::server {
namespace {

constexpr std::chrono::milliseconds time_for_a_step{3};
constexpr std::chrono::microseconds step_time_per_player{3};

// For what only news depends on.
void ignore_outcome(bool /*committed*/) {}

// The flags that a board's least count covers are always allowed.
bool has_outgrown_its_memory(const LiveGame& game) {
  return game.memory().amount() > least_board_memory(game.rules().size) && !game.memory().may_grow();
}

}  // namespace

Match::Match(Tasks& tasks, const MatchParts& parts, const store::RoomRecord& room, Broadcaster& broadcaster,
             Hooks hooks, Table table)
    : tasks_(tasks),
      parts_(parts),
      room_(room),
      broadcaster_(broadcaster),
      hooks_(std::move(hooks)),
      last_id_(room.last_game),
      timekeeper_(tasks, table),
      summariser_(tasks),
      live_(std::move(table.game)),
      race_(std::move(table.race)),
      chore_alarm_(tasks, [this] { work_through_queue(); }) {
  show_game();
  tasks_.save([room = room_.key, departure = departure_now()](
                  store::Database& database) { store::save_missed_departures(database, room, departure); },
              ignore_outcome);
}

void Match::show_game() {
  game_id_ = shown().id;
  size_ = live_->rules().size;
  summariser_.watch(*live_);
  broadcaster_.show_game(live_->shown(), [this] { return timekeeper_.time(); }, race_.get());
  broadcaster_.show_clock_stopped(!timekeeper_.running());
  time_race();
}

void Match::arrive(const proto::PlayerInfo& player, const Arrival& arrival, proto::Seq saved_seq) {
  live_->attendance().arrive(player, arrival.address, arrival.first_moved_at.has_value());
  if (const auto due = next_chore()) chore_alarm_.set(*due);
  saved_seqs_.raise(player.id, saved_seq);
  tasks_.save(
      [room = room_.key, id = player.id](store::Database& database) { store::save_arrival(database, room, id); },
      ignore_outcome);
  timekeeper_.set_playing(player.id, !player.spectator);
  broadcaster_.show_clock_stopped(!timekeeper_.running());
  broadcaster_.show_presence(player);
  time_race();
}

void Match::depart(const proto::PlayerInfo& player) {
  live_->attendance().depart(player.id);
  if (unsaved_seq(player.id) == 0) saved_seqs_.forget(player.id);
  tasks_.save([room = room_.key, id = player.id, departure = departure_now()](
                  store::Database& database) { store::save_departure(database, room, id, departure); },
              ignore_outcome);
  // Their requests count as abandoned once the room has let go of them.
  if (!queue_.empty()) chore_alarm_.set(tasks_.loop().now());
  timekeeper_.set_playing(player.id, false);
  broadcaster_.show_clock_stopped(!timekeeper_.running());
  broadcaster_.show_presence(player);
  time_race();
}

proto::Seq Match::unsaved_seq(PlayerId player) const {
  if (const auto* racing = std::get_if<SavingRaceStep>(&state_)) {
    return std::max(queue_.seqs().of(player), racing->step->seq_of(player));
  }
  const auto* saving = std::get_if<SavingStep>(&state_);
  return std::max(queue_.seqs().of(player), saving ? saving->record->seqs.of(player) : 0);
}

proto::Seq Match::highest_seq(PlayerId player) const { return std::max(saved_seqs_.of(player), unsaved_seq(player)); }

std::chrono::milliseconds Match::freeze_left(PlayerId player) const {
  const LiveGame* board = board_of(player);
  if (!board || is_over(board->status().phase)) return {};
  return std::max((race_ ? race_->frozen_until(player) : live_->attendance().frozen_until(player)) - timekeeper_.time(),
                  std::chrono::milliseconds{});
}

std::optional<proto::Meanwhile> Match::meanwhile(PlayerId player,
                                                 const std::optional<store::Departure>& departure) const {
  if (!departure) return std::nullopt;
  const game::TimePoint seen = departure->game == game_id_ ? departure->last_step : game::TimePoint{};
  return shown().sectors.meanwhile(player, seen, shown().players);
}

std::optional<proto::Error> Match::refusal(std::optional<GameId> game, std::optional<TilePos> tile) const {
  if (game && *game != game_id_) {
    return proto::Error{proto::ErrorCode::stale_game,
                        fmt::format("That was meant for game {}, but this is game {}.", *game, game_id_)};
  }
  if (!tile || size_.contains(*tile)) return std::nullopt;
  return proto::Error{proto::ErrorCode::out_of_bounds,
                      tile->x >= size_.width ? fmt::format("x is {} but the board is {} wide", tile->x, size_.width)
                                             : fmt::format("y is {} but the board is {} high", tile->y, size_.height)};
}

bool Match::may_interrupt(PlayerId player) const {
  return hooks_.is_host(player) || (!race_ && phase() != Phase::playing && player == live_->asked_by());
}

void Match::look_for_hint(Requester requester, TilePos around,
                          std::function<void(std::optional<proto::HintGiven>)> done,
                          std::function<void(const proto::Error&)> failed) {
  parts_.advisor.look_for_hint(tasks_, std::move(requester), shown().view, around, std::move(done), std::move(failed));
}

// The queue.

void Match::resume() {
  if (phase() == Phase::generating) make_layout(*live_->opening_owed());
  work_through_queue();
}

void Match::submit(MoveQueue::Queued entry) {
  const std::string previous = payer_address();
  std::visit([this](const auto& queued) { note_payer(queued.request); }, entry);
  queue_is_shared_ = !queue_.empty() && (queue_is_shared_ || previous != payer_address());
  queue_.push(std::move(entry));
  // Even when gathering has ended, moves that are read together make one step.
  if (broadcaster_.has_ticks() && queue_.front<QueuedMove>()) return chore_alarm_.set(gathering_ends());
  work_through_queue();
}

bool Match::takes_requests() const {
  return std::holds_alternative<Idle>(state_) ||
         (std::holds_alternative<MakingLayout>(state_) && phase() == Phase::generating);
}

void Match::note_payer(const PendingRequest& request) {
  if (const auto sender = request.sender()) payer_ = sender->channel;
}

void Match::rest(Instant::duration time) { state_ = Idle{tasks_.loop().now() + time}; }

bool Match::must_wait() const {
  return (queue_.empty() || !queue_is_shared_) && payer_ && payer_->time_share() && payer_->time_share()->must_wait();
}

void Match::await_turn() {
  if (std::exchange(awaiting_turn_, true)) return;
  payer_->time_share()->defer(tasks_.guarded([this] {
    awaiting_turn_ = false;
    work_through_queue(true);
  }));
}

// In a room that is updated by ticks, a step that is taken earlier is shown no sooner. More players make a longer one.
Instant Match::gathering_ends() const {
  return broadcaster_.next_round() - time_for_a_step - std::ssize(broadcaster_.subscribers()) * step_time_per_player;
}

std::optional<Instant> Match::next_chore() const {
  const auto* waiting = std::get_if<Idle>(&state_);
  if (!waiting) return std::nullopt;
  if (!race_) return live_->has_chore() ? std::optional(waiting->chores_due) : std::nullopt;
  const auto due = race_->next_chore();
  return due ? std::optional(std::max(*due, waiting->chores_due)) : std::nullopt;
}

// What someone asked for before they left is still done, unless it would keep another waiting. Moves on a board that
// has its mines take no time, and so always count.
void Match::drop_abandoned_work() {
  const bool searching = std::holds_alternative<MakingLayout>(state_) && phase() != Phase::generating;
  if (!searching && !takes_requests()) return;
  const bool moves_count = phase() != Phase::ready || live_->has_layout();
  const auto is_in_the_way = [&] {
    return !(moves_count && queue_.front<QueuedMove>()) && queue_.front_is_abandoned();
  };
  if (searching && is_in_the_way()) {
    rest({});
    broadcaster_.show_progress(0);
  }
  while (is_in_the_way()) queue_.drop_front();
}

void Match::work_through_queue(bool in_turn) {
  for (drop_abandoned_work(); takes_requests(); drop_abandoned_work()) {
    const auto due = next_chore();
    const bool chore_due = due && tasks_.loop().now() >= *due;
    if (!in_turn && !chore_due && queue_.front<QueuedMove>() && tasks_.loop().now() < gathering_ends()) {
      chore_alarm_.set(gathering_ends());
      break;
    }
    if (!in_turn && (chore_due || !queue_.empty()) && must_wait()) return await_turn();
    if (chore_due && phase() == Phase::generating) {
      // With nothing under way it would strand the room, so it gives way to the default board.
      start_game({});
    } else if (live_->layout_left_in_store() && (chore_due || queue_.front<QueuedMove>())) {
      read_layout();
    } else if (chore_due && race_) {
      take_race_chores();
    } else if (auto moves = take_moves(race_ || live_->has_layout()); race_ && !moves.empty()) {
      take_race_moves(moves);
    } else if (chore_due || !moves.empty()) {
      take_step(std::move(moves), {});
    } else if (queue_.front<QueuedOrder>()) {
      take_race_order({});
    } else if (queue_.front<QueuedGame>()) {
      start_game(queue_.pop<QueuedGame>());
    } else {
      break;
    }
  }
  if (const auto due = next_chore()) chore_alarm_.set(*due);
}

// Steps.

// Takes the moves for one board at the front of the queue, and answers those that are refused or have happened already.
std::vector<QueuedMove> Match::take_moves(bool has_layout) {
  std::vector<QueuedMove> moves;
  HighestSeqs taken;
  while (const auto* move = queue_.front<QueuedMove>()) {
    const TilePos tile = move->command.tile;
    const bool needs_layout = !has_layout && move->command.action == game::Action::reveal;
    const auto is_same = [move](const QueuedMove& other) { return other.command == move->command; };
    // A second copy of a move or a hint waits to learn whether the first gets saved.
    const bool is_copy = move->hint ? std::any_of(moves.begin(), moves.end(), is_same) : taken.covers(*move);
    if (moves.size() == max_commands_per_step || is_copy || (needs_layout && !moves.empty())) break;
    const LiveGame* board = board_of(move->player.id);
    if (!moves.empty() && board != board_of(moves.front().player.id)) break;
    note_payer(move->request);
    if (saved_seqs_.covers(*move)) {
      queue_.pop<QueuedMove>().request.accept();
    } else if (const auto error = refusal(move->game, tile)) {
      queue_.pop<QueuedMove>().request.refuse(*error);
    } else if (move->hint && live_->has_counted_hint({move->player.id, tile})) {
      accept_move(queue_.pop<QueuedMove>());
    } else if (const auto barred = race_ ? race_->move_refusal(move->player.id) : std::nullopt) {
      queue_.pop<QueuedMove>().request.refuse(*barred);
    } else if (!has_layout && phase() == Phase::generating) {
      queue_.pop<QueuedMove>().request.refuse(
          refusals::not_allowed(proto::Reason::still_generating, "The board is still being generated."));
    } else if (move->command.action == game::Action::flag && has_outgrown_its_memory(*board)) {
      queue_.pop<QueuedMove>().request.refuse(refusals::out_of_memory("more flags"));
    } else if (needs_layout && shown().view.cell(tile) == Cell::covered) {
      make_layout(tile);
      break;
    } else {
      taken.add(*move);
      moves.push_back(queue_.pop<QueuedMove>());
    }
  }
  return moves;
}

void Match::take_step(std::vector<QueuedMove> moves, const MadeLayout& made) {
  const auto metered = meter();
  const std::vector<QueuedMove> chores = live_->chores();
  moves.insert(moves.begin(), chores.begin(), chores.end());
  std::shared_ptr<StepRecord> record;
  try {
    record = std::make_shared<StepRecord>(
        live_->draft(moves, made, timekeeper_.reading_for_step(), std::chrono::seconds(room_.freeze_seconds)));
  } catch (const store::StoreError&) {
    // A chunk could not be read. Loading the room afresh either mends that or tells its players.
    abandon_step(moves, refusals::unreadable_room());
    throw;
  } catch (...) {
    return abandon_step(moves, report_failure("A step"));
  }
  record->is_public = room_.listed && room_.password_hash.empty();
  record->address = payer_address();
  const auto log_step = [&saved = *record](store::Database& database) { save_step_record(database, saved); };
  if ((!record->step && record->seqs.all().empty()) || (record->only_logged && tasks_.try_save_here(log_step)))
    return finish_step({std::move(moves), record}, {});

  state_ = SavingStep{std::move(moves), record};
  tasks_.save([record](store::Database& database) { return save_step_record(database, *record); },
              [this](const auto& best_times) {
                const SavingStep step = std::get<SavingStep>(std::move(state_));
                if (best_times) {
                  finish_step(step, *best_times);
                } else {
                  abandon_step(step.moves, refusals::storage_failed());
                }
                work_through_queue();
              });
}

void Match::finish_step(const SavingStep& step, const std::vector<store::BestTimeRecord>& best_times) {
  const auto metered = meter();
  const StepRecord& record = *step.record;
  rest(broadcaster_.tick() / 2);
  for (const auto& [player, seq] : record.seqs.all()) saved_seqs_.raise(player, seq);
  if (record.step) {
    // Before the commit, while the view still shows what the players saw.
    parts_.advisor.report_hits(tasks_, record.address, broadcaster_, shown().view, record.changes,
                               [this, game = shown().id] { return shown().id == game; });
    live_->commit(record, step.moves);
    summariser_.follow(record.changes);
    parts_.counters.moves += step.moves.size();
    if (is_over(phase())) {
      live_->conclude(best_times);
      ++(phase() == Phase::won ? parts_.counters.games_won : parts_.counters.games_lost);
      spdlog::info("Room {} {} game {}", room_.name, proto::name_of(phase()), shown().id);
    }
    broadcaster_.show_changes(record.changes);
  } else {
    live_->roll_back();
  }
  answer_moves(step.moves, record);
}

void Match::answer_moves(const std::vector<QueuedMove>& moves, const StepRecord& record) {
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const QueuedMove& move = moves[index];
    if (const auto error = record.refusal(index)) {
      move.request.refuse(*error);
    } else {
      accept_move(move);
    }
  }
}

void Match::accept_move(const QueuedMove& move) {
  if (move.by_newcomer) {
    live_->attendance().note_move(move.player.id);
    hooks_.newcomer_moved(move.player.id);
  }
  if (const auto asker = move.hint ? move.request.sender() : nullptr) broadcaster_.tell(*asker, *move.hint);
  move.request.accept();
}

void Match::abandon_step(const std::vector<QueuedMove>& moves, const proto::Error& error) {
  rest(chore_retry_interval);
  live_->roll_back();
  for (const QueuedMove& move : moves) move.request.refuse(error);
  if (phase() == Phase::generating) {
    broadcaster_.announce(proto::Notice{proto::NoticeTopic::generation_failed, error.message});
  }
}

}  // namespace isosweep::server
