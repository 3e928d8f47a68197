#include "server/rooms/match.hpp"

#include <spdlog/spdlog.h>

#include "server/rooms/new_game.hpp"
#include "server/rooms/refusals.hpp"

namespace isosweep::rooms {

Match::Match(Tasks& tasks, const store::RoomRecord& room, const Roster& roster, Broadcaster& broadcaster,
             std::unique_ptr<LiveGame> live)
    : tasks_(tasks),
      room_(room),
      roster_(roster),
      broadcaster_(broadcaster),
      live_(std::move(live)),
      flood_alarm_(tasks, [this] {
        flood_due_ = true;
        work_through_queue();
      }) {
  broadcaster_.show_game(live_->shown);
}

void Match::resume(std::optional<TilePos> start) {
  const BoardSize size = shown().view.rules().size;
  if (phase() == Phase::generating) make_layout({size.width / 2, size.height / 2});
  if (start) queue_opening(*start);
  work_through_queue();
}

void Match::submit(Order order) {
  queue_.push_back(std::move(order));
  work_through_queue();
}

Match::Order Match::take_order() {
  Order order = std::move(queue_.front());
  queue_.pop_front();
  return order;
}

std::optional<proto::Error> Match::refusal(std::optional<GameId> game, std::optional<TilePos> tile) const {
  if (game && *game != shown().id) {
    return proto::Error{proto::ErrorCode::stale_game,
                        fmt::format("That was meant for game {}, but this is game {}.", *game, shown().id)};
  }
  const BoardSize size = shown().view.rules().size;
  if (!tile || size.contains(*tile)) return std::nullopt;
  return proto::Error{proto::ErrorCode::out_of_bounds,
                      tile->x >= size.width ? fmt::format("x is {} but the board is {} wide", tile->x, size.width)
                                            : fmt::format("y is {} but the board is {} high", tile->y, size.height)};
}

bool Match::may_interrupt(PlayerId player) const {
  return player == roster_.host(tasks_.loop().wall_time()) || (phase() != Phase::playing && player == live_->asked_by);
}

void Match::start_game(const Order& order) {
  const auto& settings = std::get<proto::Settings>(order.what);
  const PlayerId player = order.player.id;
  const bool in_progress = phase() == Phase::playing || phase() == Phase::generating;
  if (in_progress && player != nobody && !may_interrupt(player)) {
    return order.ticket.refuse(refusals::not_allowed("A game is in progress, so only the host can start another."));
  }
  auto memory = tasks_.services().board_memory.take(board_bytes(settings.size), live_->memory.amount());
  if (!memory && player != nobody) return order.ticket.refuse(refusals::out_of_memory());

  saving_ = true;
  const store::GameRecord record = make_game(settings, shown().id + 1, player);
  tasks_.save([room = room_.key, record, now = tasks_.loop().wall_time()](
                  store::Database& database) { store::insert_game(database, room, record, now); },
              [this, record, ticket = order.ticket, start = settings.start,
               memory = std::move(memory).value_or(Budget::Share())](bool committed) mutable {
                saving_ = false;
                if (!committed) {
                  ticket.refuse(refusals::storage_failed());
                  fall_back();
                  return work_through_queue();
                }
                const game::Rules& rules = record.rules;
                spdlog::info("Room {} started game {}: {}x{} with {} mines", room_.name, record.id, rules.size.width,
                             rules.size.height, rules.mines);
                ++tasks_.services().counters.games_started;
                // However soon the next game follows, everyone sees how the last one ended.
                broadcaster_.flush();
                layout_job_.reset();
                made_ = {};
                live_ = std::make_unique<LiveGame>(record, std::move(memory));
                broadcaster_.show_game(live_->shown);
                broadcaster_.accept(ticket);
                resume(start);
              });
}

void Match::make_layout(TilePos start) {
  layout_job_.emplace(
      tasks_, key(), shown().view.rules(), start, [this](int percent) { broadcaster_.show_progress(percent); },
      [this, start](LayoutJob::Outcome outcome) {
        if (const auto* error = std::get_if<proto::Error>(&outcome)) {
          return give_up_layout(proto::NoticeTopic::generation_failed, *error);
        }
        layout_job_.reset();
        made_ = std::get<MadeLayout>(std::move(outcome));
        if (phase() == Phase::generating) queue_opening(start);
        work_through_queue();
      });
}

void Match::queue_opening(TilePos start) {
  queue_.push_front({.game = shown().id, .what = game::Command{game::Action::reveal, nobody, start}});
}

void Match::cancel_generation(const Ticket& ticket, PlayerId player) {
  if (!layout_job_) return ticket.refuse(refusals::not_allowed("No board is being generated."));
  const bool own_click = phase() == Phase::ready && queue_.front().player.id == player;
  if (!own_click && !may_interrupt(player)) {
    return ticket.refuse(refusals::not_allowed("Only the host, or the player who asked for the board, can cancel it."));
  }
  broadcaster_.accept(ticket);
  give_up_layout(proto::NoticeTopic::generation_cancelled,
                 {proto::ErrorCode::generation_failed, "The board was cancelled."});
}

void Match::give_up_layout(proto::NoticeTopic topic, const proto::Error& error) {
  spdlog::info("Room {} got no board: {}", room_.name, error.message);
  layout_job_.reset();
  broadcaster_.show_progress(0);
  if (phase() == Phase::generating) {
    broadcaster_.announce(proto::Notice{topic, error.message});
    queue_.push_front({.game = shown().id, .what = proto::Settings{}});
  } else {
    take_order().ticket.refuse(error);
  }
  work_through_queue();
}

// A game that is still "generating" with nothing under way would strand the room, so it gives way to the default
// board as soon as that can be saved.
void Match::fall_back() {
  if (phase() != Phase::generating || layout_job_) return;
  tasks_.at(tasks_.loop().now() + std::chrono::seconds(1), [this, game = shown().id] {
    if (phase() == Phase::generating && !layout_job_) submit({.game = game, .what = proto::Settings{}});
  });
}

}  // namespace isosweep::rooms
