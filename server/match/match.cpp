#include "server/match/match.hpp"

#include <spdlog/spdlog.h>

#include "proto/codec.hpp"
#include "server/runtime/failure.hpp"
#include "server/runtime/refusals.hpp"

namespace isosweep::server {
namespace {

constexpr std::chrono::milliseconds chore_retry_interval{500};

}  // namespace

Match::Match(Tasks& tasks, const BoardFactory& boards, const Advisor& advisor, Counters& counters,
             const store::RoomRecord& room, Broadcaster& broadcaster, Host host, std::unique_ptr<LiveGame> live)
    : tasks_(tasks),
      boards_(boards),
      advisor_(advisor),
      counters_(counters),
      room_(room),
      broadcaster_(broadcaster),
      host_(std::move(host)),
      live_(std::move(live)),
      timekeeper_(tasks, *live_),
      chore_alarm_(tasks, [this] { work_through_queue(); }) {
  show_game();
}

void Match::show_game() {
  broadcaster_.show_game(live_->shown(), [this] { return timekeeper_.time(); });
  broadcaster_.show_clock_stopped(!timekeeper_.running());
}

void Match::arrive(const proto::PlayerInfo& player, proto::Seq saved_seq) {
  saved_seqs_.raise(player.id, saved_seq);
  timekeeper_.set_playing(player.id, !player.spectator);
  broadcaster_.show_clock_stopped(!timekeeper_.running());
  broadcaster_.show_presence(player);
}

void Match::depart(const proto::PlayerInfo& player) {
  if (unsaved_seq(player.id) == 0) saved_seqs_.forget(player.id);
  timekeeper_.set_playing(player.id, false);
  broadcaster_.show_clock_stopped(!timekeeper_.running());
  broadcaster_.show_presence(player);
}

proto::Seq Match::unsaved_seq(PlayerId player) const {
  const auto* saving = std::get_if<SavingStep>(&state_);
  return std::max(queue_.seqs().of(player), saving ? saving->record->seqs.of(player) : 0);
}

proto::Seq Match::highest_seq(PlayerId player) const { return std::max(saved_seqs_.of(player), unsaved_seq(player)); }

std::chrono::milliseconds Match::freeze_left(PlayerId player) const {
  if (is_over(phase())) return {};
  return std::max(shown().view.frozen_until(player) - timekeeper_.time(), std::chrono::milliseconds{});
}

std::optional<proto::Error> Match::refusal(std::optional<GameId> game, std::optional<TilePos> tile) const {
  if (game && *game != shown().id) {
    return proto::Error{proto::ErrorCode::stale_game,
                        fmt::format("That was meant for game {}, but this is game {}.", *game, shown().id)};
  }
  const BoardSize size = live_->rules().size;
  if (!tile || size.contains(*tile)) return std::nullopt;
  return proto::Error{proto::ErrorCode::out_of_bounds,
                      tile->x >= size.width ? fmt::format("x is {} but the board is {} wide", tile->x, size.width)
                                            : fmt::format("y is {} but the board is {} high", tile->y, size.height)};
}

bool Match::may_interrupt(PlayerId player) const {
  return player == host_() || (phase() != Phase::playing && player == live_->asked_by());
}

// The queue.

void Match::resume() {
  if (phase() == Phase::generating) make_layout(*live_->opening_owed());
  work_through_queue();
}

void Match::submit(MoveQueue::Queued entry) {
  queue_.push(std::move(entry));
  work_through_queue();
}

bool Match::takes_requests() const {
  return std::holds_alternative<Idle>(state_) ||
         (std::holds_alternative<MakingLayout>(state_) && phase() == Phase::generating);
}

void Match::rest(Instant::duration time) { state_ = Idle{tasks_.loop().now() + time}; }

void Match::work_through_queue() {
  while (takes_requests()) {
    const auto* waiting = std::get_if<Idle>(&state_);
    const bool chore_due = waiting && has_chore() && tasks_.loop().now() >= waiting->chores_due;
    if (chore_due && phase() == Phase::generating) {
      // With nothing under way it would strand the room, so it gives way to the default board.
      start_game({});
    } else if (auto moves = take_moves(live_->has_layout()); chore_due || !moves.empty()) {
      take_step(std::move(moves), {});
    } else if (queue_.front<QueuedGame>()) {
      start_game(queue_.pop<QueuedGame>());
    } else {
      break;
    }
  }
  if (const auto* waiting = std::get_if<Idle>(&state_); waiting && has_chore()) chore_alarm_.set(waiting->chores_due);
}

// Steps.

// Takes the moves at the front of the queue, and answers those that are refused or have happened already.
std::vector<QueuedMove> Match::take_moves(bool has_layout) {
  std::vector<QueuedMove> moves;
  HighestSeqs taken;
  while (const auto* move = queue_.front<QueuedMove>()) {
    const TilePos tile = move->command.tile;
    const bool needs_layout = !has_layout && move->command.action == game::Action::reveal;
    // A second copy of a move waits to learn whether the first gets saved.
    if (moves.size() == max_commands_per_step || taken.covers(*move) || (needs_layout && !moves.empty())) break;
    if (saved_seqs_.covers(*move)) {
      queue_.pop<QueuedMove>().request.accept();
    } else if (const auto error = refusal(move->game, tile)) {
      queue_.pop<QueuedMove>().request.refuse(*error);
    } else if (!has_layout && phase() == Phase::generating) {
      queue_.pop<QueuedMove>().request.refuse(refusals::not_allowed("The board is still being generated."));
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
  if (const auto tile = live_->opening_owed()) {
    moves.insert(moves.begin(), QueuedMove{.command = {game::Action::reveal, nobody, *tile}});
  }
  std::shared_ptr<StepRecord> record;
  const auto failure = failure_of("A step", [&] {
    record = std::make_shared<StepRecord>(
        live_->draft(moves, made, timekeeper_.reading_for_step(), std::chrono::seconds(room_.freeze_seconds)));
  });
  if (failure) return abandon_step(moves, *failure);
  record->is_public = room_.listed && room_.password_hash.empty();
  if (!record->step && record->seqs.all().empty()) return finish_step({std::move(moves), record}, {});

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
  const StepRecord& record = *step.record;
  rest(broadcaster_.tick() / 2);
  for (const auto& [player, seq] : record.seqs.all()) saved_seqs_.raise(player, seq);
  if (record.step) {
    // Before the commit, while the view still shows what the players saw.
    advisor_.report_hits(tasks_, broadcaster_, shown().view, record.changes.mine_hits, record.step->freeze,
                         [this, game = shown().id] { return shown().id == game; });
    live_->commit(record, step.moves);
    counters_.moves += step.moves.size();
    if (is_over(phase())) {
      live_->conclude(best_times);
      ++(phase() == Phase::won ? counters_.games_won : counters_.games_lost);
      spdlog::info("Room {} {} game {}", room_.name, proto::name_of(phase()), shown().id);
    }
    broadcaster_.show_changes(record.changes);
  } else {
    live_->roll_back();
  }

  for (std::size_t index = 0; index < step.moves.size(); ++index) {
    const QueuedMove& move = step.moves[index];
    if (record.refuses(index)) {
      move.request.refuse({proto::ErrorCode::frozen, "You hit a mine, and cannot move for a few seconds."});
      continue;
    }
    if (const auto asker = move.hint ? move.request.sender() : nullptr) broadcaster_.tell(*asker, *move.hint);
    move.request.accept();
  }
}

void Match::abandon_step(const std::vector<QueuedMove>& moves, const proto::Error& error) {
  rest(chore_retry_interval);
  live_->roll_back();
  for (const QueuedMove& move : moves) move.request.refuse(error);
  if (phase() == Phase::generating) {
    broadcaster_.announce(proto::Notice{proto::NoticeTopic::generation_failed, error.message});
  }
}

// New games.

void Match::start_game(const QueuedGame& wanted) {
  const PendingRequest& request = wanted.request;
  const bool by_server = wanted.player == nobody;
  if (const auto error = refusal(wanted.game, std::nullopt)) return request.refuse(*error);
  const bool in_progress = phase() == Phase::playing || phase() == Phase::generating;
  if (in_progress && !by_server && !may_interrupt(wanted.player)) {
    return request.refuse(refusals::not_allowed("A game is in progress, so only the host can start another."));
  }
  auto memory = boards_.reserve_memory(wanted.settings.rules.size, live_->memory());
  if (!memory && !by_server) return request.refuse(refusals::out_of_memory());

  store::GameRecord record;
  SavingGame saving{request, nullptr, std::holds_alternative<MakingLayout>(state_)};
  const auto failure = failure_of("Starting a game", [&] {
    record = make_game(wanted.settings, shown().id + 1, wanted.player);
    saving.game = std::make_unique<LiveGame>(room_.key, record, std::move(memory).value_or(Quota::Share()));
  });
  if (failure) {
    if (by_server) rest(chore_retry_interval);
    return request.refuse(*failure);
  }
  state_ = std::move(saving);
  tasks_.save([room = room_.key, record, now = tasks_.loop().wall_time()](
                  store::Database& database) { store::insert_game(database, room, record, now); },
              [this](bool committed) { finish_start(std::get<SavingGame>(std::move(state_)), committed); });
}

void Match::finish_start(SavingGame saving, bool committed) {
  if (!committed) {
    rest(chore_retry_interval);
    saving.request.refuse(refusals::storage_failed());
    return saving.interrupted_layout ? resume() : work_through_queue();
  }
  rest({});
  // However soon the next game follows, everyone sees how the last one ended.
  broadcaster_.flush();
  live_ = std::move(saving.game);
  timekeeper_.time_game(*live_);
  show_game();
  const Rules& rules = live_->rules();
  spdlog::info("Room {} started game {}: {}x{} with {} mines", room_.name, shown().id, rules.size.width,
               rules.size.height, rules.mines);
  ++counters_.games_started;
  saving.request.accept();
  resume();
}

// Layouts.

void Match::make_layout(TilePos start) {
  const auto progress = [this](int percent) { broadcaster_.show_progress(percent); };
  const auto done = [this](const LayoutOutcome& outcome) {
    if (const auto* error = std::get_if<proto::Error>(&outcome)) {
      return give_up_layout(proto::NoticeTopic::generation_failed, *error);
    }
    rest({});
    take_step(take_moves(true), std::get<MadeLayout>(outcome));
    work_through_queue();
  };
  state_ = MakingLayout{boards_.start_layout(tasks_, {live_->key(), live_->rules(), start, progress, done})};
}

void Match::cancel_generation(const PendingRequest& request, PlayerId player) {
  if (!std::holds_alternative<MakingLayout>(state_)) {
    return request.refuse(refusals::not_allowed("No board is being generated."));
  }
  const bool own_click = phase() == Phase::ready && queue_.front<QueuedMove>()->player.id == player;
  if (!own_click && !may_interrupt(player)) {
    return request.refuse(
        refusals::not_allowed("Only the host, or the player who asked for the board, can cancel it."));
  }
  request.accept();
  give_up_layout(proto::NoticeTopic::generation_cancelled,
                 {proto::ErrorCode::generation_failed, "The board was cancelled."});
}

void Match::give_up_layout(proto::NoticeTopic topic, const proto::Error& error) {
  spdlog::info("Room {} got no board: {}", room_.name, error.message);
  rest({});
  broadcaster_.show_progress(0);
  if (phase() == Phase::generating) {
    broadcaster_.announce(proto::Notice{topic, error.message});
  } else {
    queue_.pop<QueuedMove>().request.refuse(error);
  }
  work_through_queue();
}

}  // namespace isosweep::server
