#pragma once

#include <set>

#include "common/game/public_view.hpp"
#include "core/contest/requests.hpp"

namespace isosweep::core {

// Who plays from which address. The rules and the log know no addresses, so this turns them into commands: whoever
// arrives in an expedition without having played in the room inherits the freeze and the recent hits of others from
// their address. Those who have played, or were there before the hit, are spared, because a household shares one.
class Attendance {
 public:
  // `addresses` are those of the players who may have recent hits.
  Attendance(game::PublicView view, const std::map<PlayerId, std::string>& addresses);

  void arrive(const proto::PlayerInfo& player, const std::string& address, bool has_played);
  void depart(PlayerId player);
  // Call after each committed step.
  void follow(const game::Changes& changes, const std::vector<QueuedMove>& moves);

  // The people present who have opened a tile of this board.
  [[nodiscard]] int explorers() const { return static_cast<int>(explorers_.size()); }
  // The inheritances that no step has saved yet.
  [[nodiscard]] const std::vector<QueuedMove>& owed() const { return owed_; }
  // With what the player is about to inherit.
  [[nodiscard]] game::TimePoint frozen_until(PlayerId player) const;

 private:
  struct Attendee {
    proto::PlayerInfo player;
    std::string address;
    bool has_played = false;  // in the room
    bool present = false;
    std::int64_t since = 0;  // the count of comings and goings at their last
  };

  void count_explorer(const Attendee& attendee);
  void owe_inheritance(const Attendee& heir);
  void forget_old_attendees();

  game::PublicView view_;
  std::map<PlayerId, Attendee> attendees_;
  std::size_t present_ = 0;
  std::set<PlayerId> explorers_;
  std::multimap<std::string, PlayerId> hitters_;  // by the address that they hit a mine from
  std::vector<QueuedMove> owed_;
  std::int64_t comings_and_goings_ = 0;
};

}  // namespace isosweep::core
