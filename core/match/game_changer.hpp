#pragma once

#include "core/contest/contest.hpp"
#include "core/match/match_parts.hpp"
#include "core/match/move_queue.hpp"

namespace isosweep::core {

// Gets a room its next game: makes it or brings it back, builds its contest, and has the journal make it the current
// one.
class GameChanger {
 public:
  struct Changed {
    std::unique_ptr<Contest> contest;
    GameChange::Origin origin = GameChange::Origin::settings;
    GameId earlier = 0;
    std::vector<proto::GameSetAside> set_aside{};
  };
  using Outcome = std::variant<Changed, proto::Error>;
  using Done = std::function<void(Outcome)>;

  // `last_id` is the highest that a game of the room has had.
  GameChanger(Tasks& tasks, const MatchParts& parts, GameId last_id)
      : tasks_(tasks), parts_(parts), last_id_(last_id) {}

  // One at a time. `done` may be called before this returns.
  void change(const QueuedGame& wanted, const Contest& current, const Subscribers& present, const Done& done);

  // A game that is ready to be saved.
  struct Prepared {
    GameChange change;
    std::unique_ptr<Contest> contest;
  };

 private:
  void save(std::variant<Prepared, proto::Error> prepared, const Done& done);

  Tasks& tasks_;
  const MatchParts& parts_;
  GameId last_id_;
};

}  // namespace isosweep::core
