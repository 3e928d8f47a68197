#pragma once

#include <functional>
#include <map>

#include "client/screens/play_screens.hpp"
#include "client/view/gestures.hpp"
#include "client/view/interest.hpp"
#include "client/world/replica.hpp"

namespace isosweep::screens {

// A seat in a room, and the replica that it feeds.
class Session {
 public:
  // Null if the request was granted.
  using OnAnswer = std::function<void(const proto::Error* error)>;

  explicit Session(Seat seat, Clock::time_point now);

  // Applies what has arrived, and shows each message to the listener afterwards, with the game as it was before.
  // Errors that a request's own handler took are not shown.
  void receive(Clock::time_point now,
               const std::function<void(const net::Incoming&, const proto::GameInfo& before)>& listener);
  // Tells the server of changes in what the player looks at, at a bounded rate.
  void report(Clock::time_point now, const view::Interest& interest, std::optional<TilePos> cursor, PlayerId followed);

  void ask(proto::RequestBody body, OnAnswer on_answer = {}, std::optional<GameId> game = {});
  // Makes the move that this click means on this tile, if it means one.
  void play(view::Click click, TilePos tile, Clock::time_point now);

  [[nodiscard]] bool connected() const { return status().state == net::ConnectionState::joined; }
  [[nodiscard]] bool spectating() const;
  [[nodiscard]] bool is_host() const { return replica_.room().host == replica_.me(); }
  [[nodiscard]] bool can_move() const;
  [[nodiscard]] bool game_in_progress() const;
  [[nodiscard]] bool can_start_game() const {
    return connected() && !spectating() && (is_host() || !game_in_progress());
  }

  [[nodiscard]] world::Replica& replica() { return replica_; }
  [[nodiscard]] const world::Replica& replica() const { return replica_; }
  [[nodiscard]] const Seat& seat() const { return seat_; }
  [[nodiscard]] const net::Status& status() const { return seat_.connection->status(); }
  void retry_now() const { seat_.connection->retry_now(); }

 private:
  // Returns whether the request had a handler.
  bool answer(proto::RequestId request, const proto::Error* error);

  Seat seat_;
  world::Replica replica_{world::Animation::on};
  std::map<proto::RequestId, OnAnswer> waiting_;
  proto::RequestId last_request_ = 0;
  Clock::time_point reported_at_;
  view::Interest interest_;
  std::optional<TilePos> cursor_;
  PlayerId followed_ = nobody;
};

}  // namespace isosweep::screens
