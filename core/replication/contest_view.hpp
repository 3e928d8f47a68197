#pragma once

#include "core/replication/subscriber.hpp"
#include "core/sync/public_game.hpp"

namespace isosweep::core {

// What the broadcaster may know of what is being played. Each client is sent the one board that their seat names. The
// defaults are for a single board that everyone shares.
class ContestView {
 public:
  virtual ~ContestView() = default;

  // By team. There is always a board 0, for those who have no team.
  [[nodiscard]] virtual std::map<int, sync::PublicGame*> boards() = 0;
  // A spectator has no team, even if they have one as a player.
  [[nodiscard]] virtual Seat seat_of(PlayerId /*player*/, bool /*spectator*/) const { return {}; }
  // `clock` is the game's time.
  [[nodiscard]] virtual proto::GameInfo describe(int /*team*/, const sync::PublicGame& board, game::TimePoint clock,
                                                 Instant /*now*/) const {
    return board.info(clock);
  }
  [[nodiscard]] virtual std::optional<std::vector<proto::Standing>> standings(const Subscribers& /*present*/,
                                                                              game::TimePoint /*clock*/) const {
    return std::nullopt;
  }
};

}  // namespace isosweep::core
