#pragma once

#include "server/admission/arrival.hpp"
#include "server/admission/authenticator.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::server {

// Decides who may enter a room, and as which player: people, tokens, invitations, bans, the password and the limit on
// players. None of these stops an operator.
class AccessControl {
 public:
  using Admit = std::function<void(const Applicant&, const Enrolment&)>;
  // Why the room as it is now has no place for them: they are banned, or it is full.
  using CheckPlace = std::function<std::optional<proto::Error>(const Arrival&)>;

  AccessControl(StoreTasks& tasks, const Authenticator& authenticator, const store::RoomRecord& room,
                CheckPlace check_place, Admit admit)
      : tasks_(tasks),
        authenticator_(authenticator),
        room_(room),
        check_place_(std::move(check_place)),
        admit_(std::move(admit)) {}
  AccessControl(const AccessControl&) = delete;
  AccessControl& operator=(const AccessControl&) = delete;
  // Tells those who are still waiting to try again.
  ~AccessControl();

  void request_entry(const Applicant& applicant);
  void turn_all_away(const proto::Error& why);

 private:
  void identify(const Applicant& applicant, const Proofs& proofs);
  // False if they have been turned away, or their join goes on elsewhere.
  bool passes(const Applicant& applicant, const Proofs& proofs, const Identity& identity);
  void save(const Applicant& applicant, const Proofs& proofs, const Identity& identity);
  void check_password(const Applicant& applicant, Proofs proofs);

  StoreTasks& tasks_;
  const Authenticator& authenticator_;
  const store::RoomRecord& room_;
  CheckPlace check_place_;
  Admit admit_;
  std::vector<std::weak_ptr<ClientChannel>> waiting_;
  // Of the password with this hash, once someone has given it, so that a crowd costs one slow hash. Never stored.
  std::string known_hash_;
  std::string known_digest_;
};

}  // namespace isosweep::server
