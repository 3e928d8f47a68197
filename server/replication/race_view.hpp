#pragma once

#include "common/sync/public_game.hpp"
#include "server/replication/subscriber.hpp"

namespace isosweep::server {

// What the broadcaster may know of a race. Each client is sent the one board that their seat names, and the standings.
class RaceView {
 public:
  virtual ~RaceView() = default;

  // By team; none before the countdown. Board 0 is the race's own game, which nobody plays.
  [[nodiscard]] virtual std::map<int, sync::PublicGame*> boards() const = 0;
  // A spectator has no team, even if they have one as a player.
  [[nodiscard]] virtual Seat seat_of(PlayerId player, bool spectator) const = 0;
  // `clock` is the race's time.
  [[nodiscard]] virtual proto::GameInfo describe(int team, const sync::PublicGame& board, game::TimePoint clock,
                                                 Instant now) const = 0;
  [[nodiscard]] virtual std::vector<proto::Standing> standings(const Subscribers& present,
                                                               game::TimePoint clock) const = 0;
};

}  // namespace isosweep::server
