#pragma once

#include <deque>

#include "server/rooms/broadcaster.hpp"
#include "server/rooms/layout_job.hpp"
#include "server/rooms/live_game.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::rooms {

// Runs a room's games. Moves and requests for new games wait in one queue and take effect in the order they came;
// each step is drafted, saved, and only then committed and shown.
class Match {
 public:
  struct Order {
    Ticket ticket{};
    game::ReplayPlayer player{};
    std::optional<GameId> game{};  // the game that it was meant for
    std::variant<game::Command, proto::Settings> what{};
    std::optional<proto::HintGiven> hint{};  // shown to the player once their asking is saved
  };

  Match(Tasks& tasks, const store::RoomRecord& room, const Roster& roster, Broadcaster& broadcaster,
        std::unique_ptr<LiveGame> live);

  // Carries on whatever the game was doing, and opens a new one at `start` if there is one.
  void resume(std::optional<TilePos> start);
  void submit(Order order);
  void cancel_generation(const Ticket& ticket, PlayerId player);

  [[nodiscard]] const sync::PublicGame& shown() const { return live_->shown; }
  [[nodiscard]] bool idle() const { return !saving_ && !layout_job_ && queue_.empty() && !live_->game.flooding(); }

  // Why a request about this game and tile cannot be met now.
  [[nodiscard]] std::optional<proto::Error> refusal(std::optional<GameId> game, std::optional<TilePos> tile) const;

 private:
  [[nodiscard]] store::GameKey key() const { return store::game_key(room_.key, live_->shown.id); }
  [[nodiscard]] Phase phase() const { return live_->shown.view.status().phase; }
  [[nodiscard]] bool may_interrupt(PlayerId player) const;
  Order take_order();

  // match_steps.cpp
  void work_through_queue();
  std::vector<Order> take_moves();
  void take_step(std::vector<Order> moves);
  void finish_step(const game::Step& step, const game::Changes& changes, const std::vector<Order>& moves,
                   const std::vector<store::BestTimeRecord>& best_times);
  void answer_moves(const std::vector<Order>& moves, const game::Changes& changes);
  void abandon_step(const std::vector<Order>& moves);
  void report_hits(const game::Step& step, const game::Changes& changes);

  // match.cpp
  void start_game(const Order& order);
  void make_layout(TilePos start);
  void give_up_layout(proto::NoticeTopic topic, const proto::Error& error);
  void fall_back();
  void queue_opening(TilePos start);

  Tasks& tasks_;
  const store::RoomRecord& room_;
  const Roster& roster_;
  Broadcaster& broadcaster_;
  std::unique_ptr<LiveGame> live_;

  std::deque<Order> queue_;
  bool saving_ = false;
  std::optional<LayoutJob> layout_job_;
  MadeLayout made_;  // for the reveal at the front of the queue
  bool flood_due_ = true;
  Alarm flood_alarm_;
};

}  // namespace isosweep::rooms
