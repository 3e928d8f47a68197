// How a match goes from one game to the next, and gets each its mines.

#include <spdlog/spdlog.h>

#include "server/match/match.hpp"

namespace isosweep::server {
namespace {

std::string how_it_began(const NextGame& next) {
  switch (next.origin) {
    case NextGame::Origin::resumed:
      return "resumed";
    case NextGame::Origin::retried:
      return fmt::format("retried game {} as", next.earlier);
    case NextGame::Origin::rewound:
      return fmt::format("resumed lost game {} as", next.earlier);
    case NextGame::Origin::settings:
      break;
  }
  return "started";
}

}  // namespace

void Match::start_game(const QueuedGame& queued) {
  const PendingRequest& request = queued.request;
  const auto* comeback = std::get_if<Comeback>(&queued.wanted);
  if (const auto error = refusal(queued.game, std::nullopt)) return request.refuse(*error);
  // Two players may resume one game at once.
  if (comeback && comeback->kind != Comeback::Kind::retry && comeback->game == shown().id &&
      phase() == Phase::playing) {
    return request.accept();
  }
  const bool in_progress = race_ ? !is_over(phase()) : phase() == Phase::playing || phase() == Phase::generating;
  if (in_progress && queued.player != nobody && !may_interrupt(queued.player)) {
    return request.refuse(refusals::not_allowed(proto::Reason::game_in_progress,
                                                "A game is in progress, so only the host can start another."));
  }
  note_payer(request);
  const auto metered = meter();
  const ChangingGame change{request, queued.player, std::holds_alternative<MakingLayout>(state_)};
  if (comeback) {
    state_ = change;
    return parts_.archive.fetch(tasks_, {room_.key, *comeback, last_id_ + 1, queued.player, queued.address},
                                [this](GameArchive::Fetched fetched) { save_game(std::move(fetched)); });
  }
  GameArchive::Fetched made = game_from(std::get<proto::Settings>(queued.wanted), queued);
  if (const auto* error = std::get_if<proto::Error>(&made)) {
    if (queued.player == nobody) rest(chore_retry_interval);
    return request.refuse(*error);
  }
  state_ = change;
  save_game(std::move(made));
}

GameArchive::Fetched Match::game_from(const proto::Settings& settings, const QueuedGame& queued) const {
  auto memory = parts_.boards.reserve_memory(queued.address, settings.rules.size, &live_->memory());
  if (!memory && queued.player != nobody) return refusals::out_of_memory();
  NextGame next;
  const auto failure = failure_of("Starting a game", [&] {
    next.record = make_game(settings, last_id_ + 1, queued.player, queued.address);
    next.table = Table(room_.key, next.record, std::move(memory).value_or(SharedQuota::Holding()));
  });
  if (failure) return *failure;
  return next;
}

void Match::save_game(GameArchive::Fetched fetched) {
  if (const auto* error = std::get_if<proto::Error>(&fetched)) return abandon_change(*error);
  auto& next = std::get<NextGame>(fetched);
  if (race_ && next.table.race && next.origin != NextGame::Origin::resumed) {
    next.racers = race_->next_line_up(broadcaster_.subscribers(), tasks_.loop().wall_time());
    next.table.race->adopt_line_up(next.racers);
  }
  using Saved = std::variant<std::vector<store::SetAsideRecord>, proto::Error>;
  // The job gets no share in the live game, which must end on this thread.
  const auto stored =
      std::make_shared<NextGame>(NextGame{next.origin, next.earlier, std::move(next.record), std::move(next.racers)});
  const auto job = [&boards = parts_.boards, room = room_.key, stored,
                    now = tasks_.loop().wall_time()](store::Database& database) -> Saved {
    stored->record.practice = stored->record.practice || store::repeats_seen_layout(database, room, stored->record);
    if (auto error = save_next_game(database, boards, room, *stored, now)) return std::move(*error);
    return store::list_set_aside(database, room);
  };
  timekeeper_.save();
  tasks_.save(job, [this, stored, game = std::move(next)](std::optional<Saved> saved) mutable {
    if (!saved) return abandon_change(refusals::storage_failed());
    if (const auto* error = std::get_if<proto::Error>(&*saved)) return abandon_change(*error);
    if (game.table.race && stored->record.practice) game.table.race->make_practice();
    finish_change(std::move(game), std::get<0>(std::move(*saved)));
  });
}

void Match::abandon_change(const proto::Error& error) {
  const ChangingGame change = std::get<ChangingGame>(std::move(state_));
  rest(chore_retry_interval);
  change.request.refuse(error);
  return change.interrupted_layout ? resume() : work_through_queue();
}

void Match::finish_change(NextGame next, std::vector<store::SetAsideRecord> set_aside) {
  const ChangingGame change = std::get<ChangingGame>(std::move(state_));
  const bool was_set_aside = phase() == Phase::playing && !set_aside.empty() && set_aside.front().id == shown().id;
  const std::string replaced = was_set_aside ? fmt::format(", setting game {} aside", shown().id) : "";
  rest({});
  // However soon the next game follows, everyone sees how the last one ended.
  broadcaster_.flush();
  next.table.game->attendance().take_over(live_->attendance());
  timekeeper_.time_game(next.table);
  live_ = std::move(next.table.game);
  race_ = std::move(next.table.race);
  last_id_ = std::max(last_id_, shown().id);
  show_game();
  hooks_.games_set_aside(std::move(set_aside));
  const Rules& rules = live_->rules();
  spdlog::info("Room {} {} game {}: {}x{} with {} mines, for {}{}", room_.name, how_it_began(next), shown().id,
               rules.size.width, rules.size.height, rules.mines,
               change.player == nobody ? "the server" : fmt::format("player {} at {}", change.player, payer_address()),
               replaced);
  if (next.origin != NextGame::Origin::resumed) ++parts_.counters.games_started;
  change.request.accept();
  resume();
}

// Layouts.

void Match::read_layout() {
  const auto done = [this](game::SharedLayout layout) {
    if (!layout) throw store::StoreError("the room cannot go on without its layout");
    live_->restore_layout(std::move(layout));
    rest({});
    work_through_queue();
  };
  const auto failed = [this](const proto::Error& error) {
    rest(chore_retry_interval);
    while (queue_.front<QueuedMove>()) queue_.refuse_front(error);
    work_through_queue();
  };
  parts_.archive.fetch_layout(tasks_, *live_, payer_address(), done, failed);
  state_ = ReadingLayout{};
}

void Match::make_layout(TilePos start) {
  const auto progress = [this](int percent) { broadcaster_.show_progress(percent); };
  const auto done = [this](const LayoutOutcome& outcome) {
    if (const auto* error = std::get_if<proto::Error>(&outcome)) {
      return give_up_layout(proto::NoticeTopic::generation_failed, *error);
    }
    rest({});
    if (race_) {
      take_race_order(std::get<MadeLayout>(outcome));
    } else {
      take_step(take_moves(true), std::get<MadeLayout>(outcome));
    }
    work_through_queue();
  };
  const auto in_turn = [this](std::function<void()> task) {
    if (!must_wait()) return task();
    payer_->time_share()->defer(tasks_.guarded(std::move(task)));
  };
  const LayoutOrder order{live_->key(), live_->rules(), start, payer_address(), progress, in_turn, done};
  state_ = MakingLayout{parts_.boards.start_layout(tasks_, order, phase() == Phase::generating)};
}

void Match::cancel_generation(const PendingRequest& request, PlayerId player) {
  if (!std::holds_alternative<MakingLayout>(state_)) {
    return request.refuse(refusals::not_allowed(proto::Reason::not_generating, "No board is being generated."));
  }
  const bool own_click = !race_ && phase() == Phase::ready && queue_.front<QueuedMove>()->player.id == player;
  if (!own_click && !may_interrupt(player)) {
    return request.refuse(refusals::not_allowed(
        proto::Reason::not_yours_to_cancel, "Only the host, or the player who asked for the board, can cancel it."));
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
    queue_.refuse_waiting_for_layout(error);
  }
  work_through_queue();
}

}  // namespace isosweep::server
