#include "core/match/match.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/match/verdicts.hpp"
#include "core/runtime/log.hpp"
#include "proto/codec.hpp"

namespace isosweep::core {
namespace {

constexpr std::chrono::milliseconds time_for_a_step{3};
constexpr std::chrono::microseconds step_time_per_player{3};
constexpr std::chrono::milliseconds retry_interval{500};

std::string how_it_began(const GameChanger::Changed& changed) {
  switch (changed.origin) {
    case GameChange::Origin::resumed:
      return "resumed";
    case GameChange::Origin::retried:
      return fmt::format("retried game {} as", changed.earlier);
    case GameChange::Origin::rewound:
      return fmt::format("resumed lost game {} as", changed.earlier);
    case GameChange::Origin::settings:
      break;
  }
  return "started";
}

}  // namespace

Match::Match(Tasks& tasks, MatchParts parts, Broadcaster& broadcaster, RoomHooks hooks,
             std::unique_ptr<Contest> contest, GameId last_id)
    : tasks_(tasks),
      parts_(std::move(parts)),
      broadcaster_(broadcaster),
      hooks_(std::move(hooks)),
      contest_(std::move(contest)),
      changer_(tasks, parts_, last_id),
      share_(tasks),
      timekeeper_(tasks, parts_.journal, *contest_),
      alarm_(tasks, [this] { work_through_queue(); }) {
  show_game();
}

void Match::show_game() {
  parts_.journal.follow_game(contest_->id(), contest_->shown().view);
  broadcaster_.show_game(*contest_, [this] { return timekeeper_.time(); });
  follow_presence();
}

// People.

void Match::follow_presence() {
  broadcaster_.show_clock_stopped(!timekeeper_.running());
  contest_->follow_presence(broadcaster_, tasks_.loop().now(), parts_.longest_team_absence);
  if (const auto due = next_automatic_step()) alarm_.set(*due);
}

void Match::arrive(const Subscriber& client, proto::Seq saved_seq) {
  contest_->arrive(client);
  saved_seqs_.raise(client.info.id, saved_seq);
  timekeeper_.set_playing(client.info.id, !client.info.spectator);
  broadcaster_.show_presence(client.info);
  follow_presence();
}

void Match::depart(const proto::PlayerInfo& player) {
  contest_->depart(player.id);
  if (unsaved_seq(player.id) == 0) saved_seqs_.forget(player.id);
  // Their requests count as abandoned once the room has let go of them.
  if (!queue_.empty()) alarm_.set(tasks_.loop().now());
  timekeeper_.set_playing(player.id, false);
  broadcaster_.show_presence(player);
  follow_presence();
}

void Match::anonymise(PlayerId player) {
  queue_.anonymise(player);
  forgotten_.push_back(player);
  erase_texts(player);
}

void Match::erase_texts(PlayerId player) {
  queue_.erase_texts(player);
  silenced_.push_back(player);
  erase_forgotten_names();
}

void Match::erase_forgotten_names() {
  if (silenced_.empty()) return;
  for (const PlayerId player : forgotten_) contest_->anonymise(player);
  for (const PlayerId player : silenced_) contest_->erase_texts(player);
  if (takes_requests()) forgotten_ = silenced_ = {};
  broadcaster_.show_names();
}

proto::Seq Match::unsaved_seq(PlayerId player) const {
  Seqs seqs = queue_.seqs();
  if (const auto* saving = std::get_if<Stepping>(&state_); saving && !saving->moves.empty())
    seqs.raise(saving->draft->boards.front().seqs);
  return seqs.of(player);
}

void Match::complete_welcome(proto::Welcome& welcome, const std::optional<Departure>& departure) const {
  const PlayerId player = welcome.player;
  welcome.seq = highest_seq(player);
  if (const LiveBoard* board = contest_->board_of(player); board && !is_over(board->status().phase)) {
    welcome.frozen_ms = static_cast<int>(
        std::max(contest_->frozen_until(player) - timekeeper_.time(), std::chrono::milliseconds{}).count());
  }
  const sync::PublicGame& shown = contest_->shown();
  if (phase() == Phase::playing) {
    welcome.place = shown.view.player(player).place;
    welcome.stranded = shown.island().stranded(timekeeper_.time());
  }
  if (!departure) return;
  welcome.meanwhile = shown.sectors.meanwhile(
      player, departure->game == shown.id ? departure->last_step : game::TimePoint{}, shown.players);
}

std::optional<proto::Error> Match::refusal(std::optional<GameId> game, std::optional<TilePos> tile) const {
  if (game && *game != contest_->id()) {
    return proto::Error{proto::ErrorCode::stale_game,
                        fmt::format("That was meant for game {}, but this is game {}.", *game, contest_->id())};
  }
  const BoardSize size = contest_->rules().size;
  if (!tile || size.contains(*tile)) return std::nullopt;
  return proto::Error{proto::ErrorCode::out_of_bounds,
                      tile->x >= size.width ? fmt::format("x is {} but the board is {} wide", tile->x, size.width)
                                            : fmt::format("y is {} but the board is {} high", tile->y, size.height)};
}

bool Match::may_interrupt(PlayerId player) const {
  return hooks_.is_host(player) ||
         (!contest_->rules().traits().teams && phase() != Phase::playing && player == contest_->asked_by());
}

// The queue.

void Match::resume() {
  if (phase() == Phase::generating) make_layout(contest_->start());
  work_through_queue();
}

void Match::submit(MoveQueue::Queued entry) {
  std::visit([this](const auto& queued) { share_.note_queued(queued.request, queue_.empty()); }, entry);
  queue_.push(std::move(entry));
  // Even when gathering has ended, moves that are read together make one step.
  if (broadcaster_.has_ticks() && queue_.front<QueuedMove>()) return alarm_.set(gathering_ends());
  work_through_queue();
}

bool Match::idle() const {
  const LiveBoard* board = contest_->board_of(nobody);
  return std::holds_alternative<Idle>(state_) && !(board && board->flooding()) && !share_.awaiting_turn() &&
         queue_.empty();
}

bool Match::takes_requests() const {
  return std::holds_alternative<Idle>(state_) ||
         (std::holds_alternative<MakingLayout>(state_) && phase() == Phase::generating);
}

// In a room that is updated by ticks, a step that is taken earlier is shown no sooner. More players make a longer one.
Instant Match::gathering_ends() const {
  return broadcaster_.next_round() - time_for_a_step - std::ssize(broadcaster_.subscribers()) * step_time_per_player;
}

std::optional<Instant> Match::next_automatic_step() const {
  const auto* waiting = std::get_if<Idle>(&state_);
  const auto due = waiting ? contest_->next_automatic_step() : std::nullopt;
  return due ? std::optional(std::max(*due, waiting->automatic_steps_from)) : std::nullopt;
}

// What someone asked for before they left is still done, unless it would keep another waiting. Moves on a board that
// has its mines take no time, and so always count.
void Match::drop_abandoned_work() {
  const bool searching = std::holds_alternative<MakingLayout>(state_) && phase() != Phase::generating;
  if (!searching && !takes_requests()) return;
  const bool moves_count = phase() != Phase::ready || !contest_->lacks_layout();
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
  if (std::exchange(working_, true)) return;
  for (drop_abandoned_work(); takes_requests(); drop_abandoned_work()) {
    const auto due = next_automatic_step();
    const bool is_due = due && tasks_.loop().now() >= *due;
    if (!in_turn && !is_due && queue_.front<QueuedMove>() && tasks_.loop().now() < gathering_ends()) {
      alarm_.set(gathering_ends());
      break;
    }
    if (!in_turn && (is_due || !queue_.empty()) && share_.must_wait(queue_.empty())) {
      working_ = false;
      return share_.await_turn([this] { work_through_queue(true); });
    }
    if (!take_next(is_due)) break;
  }
  working_ = false;
  if (const auto due = next_automatic_step()) alarm_.set(*due);
}

// False if there was nothing to do.
bool Match::take_next(bool automatic_step_due) {
  if (automatic_step_due && phase() == Phase::generating) {
    // With nothing under way it would strand the room, so it gives way to the default board.
    change_game({});
  } else if (contest_->layout_left_in_store() && (automatic_step_due || queue_.front<QueuedMove>())) {
    read_layout();
  } else if (auto moves = take_moves(!contest_->lacks_layout()); automatic_step_due || !moves.empty()) {
    take_step({std::move(moves)}, {});
  } else if (queue_.front<QueuedOrder>()) {
    take_order({});
  } else if (queue_.front<QueuedGame>()) {
    change_game(queue_.pop<QueuedGame>());
  } else {
    return false;
  }
  return true;
}

// Steps.

// Takes the moves for one board at the front of the queue, and answers those that are refused or have happened already.
std::vector<QueuedMove> Match::take_moves(bool has_layout) {
  std::vector<QueuedMove> moves;
  Seqs taken;
  while (const auto* move = queue_.front<QueuedMove>()) {
    const TilePos tile = move->command.tile;
    const bool needs_layout = !has_layout && move->command.action == game::Action::reveal;
    const auto is_same = [move](const QueuedMove& other) { return other.command == move->command; };
    // A second copy of a move or a hint waits to learn whether the first gets saved.
    const bool is_copy =
        move->is_hint() ? std::any_of(moves.begin(), moves.end(), is_same) : taken.covers(move->player.id, move->seq);
    // Whether a mode's own request is allowed depends on all that came before it.
    const bool comes_first = needs_layout || move->command.action > game::Action::resign;
    if (moves.size() == max_commands_per_step || is_copy || (comes_first && !moves.empty())) break;
    const LiveBoard* board = contest_->board_of(move->player.id);
    if (!moves.empty() && board != contest_->board_of(moves.front().player.id)) break;
    share_.charge_to(move->request);
    std::optional<proto::Error> error = refusal(move->game, tile);
    if (!error) error = contest_->move_refusal(*move);
    if (saved_seqs_.covers(move->player.id, move->seq)) {
      queue_.pop<QueuedMove>().request.accept();
    } else if (error) {
      queue_.refuse_front(*error);
    } else if (move->is_hint() && board->has_counted_hint({move->player.id, tile})) {
      accept_move(queue_.pop<QueuedMove>());
    } else if (move->command.action == game::Action::flag && board->has_outgrown_its_memory()) {
      queue_.refuse_front(refusals::out_of_memory("more flags"));
    } else if (needs_layout && board->shown().view.cell(tile) == Cell::covered) {
      make_layout(tile);
      break;
    } else {
      taken.raise(move->player.id, move->seq);
      moves.push_back(queue_.pop<QueuedMove>());
    }
  }
  return moves;
}

// A start stays at the front of the queue while its layout is made.
void Match::take_order(const MadeLayout& made) {
  const QueuedOrder& front = *queue_.front<QueuedOrder>();
  auto error = refusal(front.game, std::nullopt);
  if (!error) error = contest_->order_refusal(front, broadcaster_.subscribers(), tasks_.loop().now());
  if (error) return queue_.refuse_front(*error);
  share_.charge_to(front.request);
  if (contest_->starts(front, broadcaster_.subscribers()) && contest_->lacks_layout() && !made.layout)
    return make_layout(contest_->start());
  take_step({.order = queue_.pop<QueuedOrder>()}, made);
}

void Match::take_step(Stepping step, const MadeLayout& made) {
  const auto metered = share_.meter();
  try {
    const ReserveBoard reserve = [this] {
      return parts_.memory.take(requester_address(), least_board_memory(contest_->rules().size), nullptr);
    };
    auto drafted =
        contest_->draft({step.moves, step.order, made, timekeeper_.reading_for_step(), broadcaster_.room().options,
                         tasks_.loop().now(), broadcaster_.subscribers(), reserve});
    if (const auto* refused = std::get_if<proto::Error>(&drafted)) return abandon_step(step, *refused);
    std::get<Draft>(drafted).address = requester_address();
    step.draft = std::make_shared<const Draft>(std::get<Draft>(std::move(drafted)));
  } catch (const StoreError&) {
    // A chunk could not be read. Loading the room afresh either mends that or tells its players.
    abandon_step(step, refusals::unreadable_room());
    throw;
  } catch (...) {
    return abandon_step(step, report_failure("A step"));
  }
  if (!step.draft->writes_anything()) return finish_step(step, {});

  const std::shared_ptr<const Draft> draft = step.draft;
  state_ = std::move(step);
  parts_.journal.save_step(draft, [this](const std::optional<BestTimes>& best_times) {
    const Stepping saved = std::get<Stepping>(std::move(state_));
    if (best_times) {
      finish_step(saved, *best_times);
    } else {
      abandon_step(saved, refusals::storage_failed());
    }
    work_through_queue();
  });
}

void Match::finish_step(const Stepping& step, const BestTimes& best_times) {
  const auto metered = share_.meter();
  const Draft& draft = *step.draft;
  rest(broadcaster_.tick() / 2);
  for (const BoardStep& board : draft.boards) {
    saved_seqs_.raise(board.seqs);
    if (board.changes.mine_hits.empty()) continue;
    // Before the commit, while the view still shows what the players saw.
    report_hits(tasks_, parts_.advice, draft.address, broadcaster_, contest_->boards().at(board.team)->view,
                board.changes, [this, game = draft.game] { return contest_->id() == game; });
  }
  contest_->commit(draft, step.moves, best_times, broadcaster_);
  erase_forgotten_names();
  parts_.journal.follow_step(draft);
  if (draft.changes_a_board() && is_over(phase())) {
    log_line(LogLevel::info,
             fmt::format("Room {} {} game {}", broadcaster_.room().name, proto::name_of(phase()), draft.game));
  }
  for (std::size_t index = 0; index < step.moves.size(); ++index) {
    if (const auto error = refusal_in(draft.boards.front(), draft.rules, index)) {
      step.moves[index].request.refuse(*error);
    } else {
      accept_move(step.moves[index]);
    }
  }
  if (!step.order) return;
  follow_presence();
  step.order->request.accept();
}

void Match::accept_move(const QueuedMove& move) {
  if (move.by_newcomer) hooks_.newcomer_moved(move.player.id);
  if (const auto asker = move.hint ? move.request.sender() : nullptr) broadcaster_.tell(*asker, *move.hint);
  move.request.accept();
}

void Match::abandon_step(const Stepping& step, const proto::Error& error) {
  rest(retry_interval);
  contest_->roll_back();
  for (const QueuedMove& move : step.moves) move.request.refuse(error);
  if (step.order) step.order->request.refuse(error);
  if (phase() == Phase::generating)
    broadcaster_.announce(proto::Notice{proto::NoticeTopic::generation_failed, error.message});
}

// From one game to the next.

void Match::change_game(const QueuedGame& queued) {
  const PendingRequest& request = queued.request;
  if (const auto error = refusal(queued.game, std::nullopt)) return request.refuse(*error);
  // Two players may resume one game at once.
  if (const auto* earlier = std::get_if<EarlierGame>(&queued.wanted);
      earlier && earlier->use != EarlierGame::Use::retry && earlier->game == contest_->id() &&
      phase() == Phase::playing) {
    return request.accept();
  }
  if (contest_->is_under_way() && queued.player != nobody && !may_interrupt(queued.player)) {
    return request.refuse(refusals::not_allowed(proto::Reason::game_in_progress,
                                                "A game is in progress, so only the host can start another."));
  }
  share_.charge_to(request);
  const auto metered = share_.meter();
  const bool interrupts_layout = std::holds_alternative<MakingLayout>(state_);
  state_ = ChangingGame{};
  timekeeper_.save();
  changer_.change(queued, *contest_, broadcaster_.subscribers(),
                  [this, queued, interrupts_layout](GameChanger::Outcome outcome) {
                    if (auto* changed = std::get_if<GameChanger::Changed>(&outcome))
                      return finish_change(queued, std::move(*changed));
                    rest(retry_interval);
                    queued.request.refuse(std::get<proto::Error>(outcome));
                    return interrupts_layout ? resume() : work_through_queue();
                  });
}

void Match::finish_change(const QueuedGame& queued, GameChanger::Changed changed) {
  const bool was_set_aside =
      phase() == Phase::playing && !changed.set_aside.empty() && changed.set_aside.front().game == contest_->id();
  const Rules& rules = changed.contest->rules();
  log_line(LogLevel::info,
           fmt::format(
               "Room {} {} game {}: {}x{} with {} mines, for {}{}", broadcaster_.room().name, how_it_began(changed),
               changed.contest->id(), rules.size.width, rules.size.height, rules.mines,
               queued.player == nobody ? "the server" : fmt::format("player {} at {}", queued.player, queued.address),
               was_set_aside ? fmt::format(", setting game {} aside", contest_->id()) : ""));
  rest({});
  // However soon the next game follows, everyone sees how the last one ended.
  broadcaster_.flush();
  std::swap(contest_, changed.contest);
  timekeeper_.time_game(*contest_);
  for (const auto& client : broadcaster_.subscribers()) contest_->arrive(*client);
  show_game();
  erase_forgotten_names();
  changed.contest.reset();
  hooks_.games_set_aside(std::move(changed.set_aside));
  queued.request.accept();
  resume();
}

// Layouts.

void Match::read_layout() {
  const auto job = [archive = parts_.journal.archive(), game = contest_->id(),
                    rules = contest_->rules()]() -> game::SharedLayout {
    try {
      return archive->layout(game, rules);
    } catch (const StoreError& error) {
      log_line(LogLevel::error, fmt::format("Cannot read a layout: {}", error.what()));
      return nullptr;
    }
  };
  const auto done = [this](const game::SharedLayout& layout) {
    if (!layout) throw StoreError("the room cannot go on without its layout");
    contest_->restore_layout(layout);
    rest({});
    work_through_queue();
  };
  const auto failed = [this](const proto::Error& error) {
    rest(retry_interval);
    while (queue_.front<QueuedMove>()) queue_.refuse_front(error);
    work_through_queue();
  };
  tasks_.work(parts_.loading, {requester_address()}, job, done, failed);
  state_ = ReadingLayout{};
}

void Match::make_layout(TilePos start) {
  const auto progress = [this](int percent) { broadcaster_.show_progress(percent); };
  const auto done = [this](const LayoutOutcome& outcome) {
    if (const auto* error = std::get_if<proto::Error>(&outcome))
      return give_up_layout(proto::NoticeTopic::generation_failed, *error);
    rest({});
    if (phase() != Phase::generating && queue_.front<QueuedOrder>()) {
      take_order(std::get<MadeLayout>(outcome));
    } else {
      take_step({take_moves(true)}, std::get<MadeLayout>(outcome));
    }
    work_through_queue();
  };
  const auto in_turn = [this](std::function<void()> task) {
    share_.must_wait(queue_.empty()) ? share_.defer(std::move(task)) : task();
  };
  const Rules& rules = contest_->rules();
  LayoutOrder order{
      contest_->id(),
      {rules.size, rules.mines, start, rules.no_guess, {}, rules.logic, rules.is_island() ? rules.landscape : 0},
      phase() == Phase::generating,
      {requester_address()},
      progress,
      done};
  state_ = MakingLayout{std::make_unique<LayoutJob>(tasks_, parts_.layouts, std::move(order), in_turn)};
}

void Match::cancel_generation(const PendingRequest& request, PlayerId player) {
  if (!std::holds_alternative<MakingLayout>(state_)) {
    return request.refuse(refusals::not_allowed(proto::Reason::not_generating, "No board is being generated."));
  }
  const auto* click = phase() == Phase::ready ? queue_.front<QueuedMove>() : nullptr;
  if ((!click || click->player.id != player) && !may_interrupt(player)) {
    return request.refuse(refusals::not_allowed(
        proto::Reason::not_yours_to_cancel, "Only the host, or the player who asked for the board, can cancel it."));
  }
  request.accept();
  give_up_layout(proto::NoticeTopic::generation_cancelled,
                 {proto::ErrorCode::generation_failed, "The board was cancelled."});
}

void Match::give_up_layout(proto::NoticeTopic topic, const proto::Error& error) {
  log_line(LogLevel::info, fmt::format("Room {} got no board: {}", broadcaster_.room().name, error.message));
  rest({});
  broadcaster_.show_progress(0);
  if (phase() == Phase::generating) {
    broadcaster_.announce(proto::Notice{topic, error.message});
  } else {
    queue_.refuse_waiting_for_layout(error);
  }
  work_through_queue();
}

}  // namespace isosweep::core
