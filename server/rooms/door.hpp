#pragma once

#include "server/rooms/roster.hpp"
#include "server/rooms/tasks.hpp"
#include "server/store/player_records.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::rooms {

// A connection that has sent its join.
struct Applicant {
  std::shared_ptr<Session> session;
  proto::Join join;
  std::optional<proto::RequestId> id{};

  void turn_away(proto::Error error) const {
    error.id = id;
    session->dismiss(error);
  }
};

// Counts a wrong password against the applicant's address, and turns them away unless it was right and they were still
// allowed to guess.
bool judge_guess(Tasks& tasks, const Applicant& applicant, bool right, const proto::Error& if_wrong);

// Decides who may enter a room, and as which player: tokens, bans, the password and the limit on players.
class Door {
 public:
  // The applicant's token is then the one to give them.
  using Admit = std::function<void(const Applicant&, PlayerId, const store::PlayerState&)>;

  Door(Tasks& tasks, const store::RoomRecord& room, const Roster& roster, Admit admit)
      : tasks_(tasks), room_(room), roster_(roster), admit_(std::move(admit)) {}
  Door(const Door&) = delete;
  Door& operator=(const Door&) = delete;
  // Tells those who are still waiting to try again.
  ~Door();

  void knock(const Applicant& applicant);
  void turn_all_away(const proto::Error& why);

 private:
  void identify(const Applicant& applicant, bool unlocked);
  void check_password(const Applicant& applicant);
  [[nodiscard]] bool has_place_for(PlayerId player) const;

  Tasks& tasks_;
  const store::RoomRecord& room_;
  const Roster& roster_;
  Admit admit_;
  std::vector<std::weak_ptr<Session>> knocking_;
  // Of the password, once someone has given it, so that a crowd costs one slow hash. Never stored.
  std::string known_digest_;
};

}  // namespace isosweep::rooms
