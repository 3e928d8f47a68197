#pragma once

#include "common/sync/public_game.hpp"
#include "server/rooms/budget.hpp"
#include "server/store/best_times.hpp"

namespace isosweep::rooms {

// A room's game in memory. A large one takes a while to build from its record, so build it off the room's thread.
struct LiveGame {
  LiveGame(store::GameRecord record, Budget::Share share);

  // Records who a player is; one who has played as a bot stays one.
  void enlist(const game::ReplayPlayer& player);

  // The preset whose best times this game is shown beside, if any.
  [[nodiscard]] std::string_view preset() const;
  // Publishes the result of a game that is over.
  void conclude(store::GameKey key, const std::vector<store::BestTimeRecord>& best_times);

  game::Game game;
  sync::PublicGame shown;
  store::Team team;
  PlayerId asked_by;
  int bbbv;
  Budget::Share memory;
};

// The time that a finished game offers to the best times: only a win without hints or bots has one. `team` is those
// who played, and their names are kept only from a public room.
std::optional<store::BestTimeRecord> best_time_of(store::GameKey key, const game::Status& status,
                                                  const store::Team& team, bool is_public);

}  // namespace isosweep::rooms
