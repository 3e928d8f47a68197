#pragma once

#include <set>

#include "server/admission/arrival.hpp"
#include "server/store/entry_records.hpp"

// Who a joiner is, by what they show. These run in a store's job.
namespace isosweep::server {

// All that a join shows. A secret that was not given is empty.
struct Proofs {
  std::string name{};
  std::string address{};  // a channel's origin_address()
  std::string profile{};
  std::string token{};
  std::string link_code{};
  std::string invitation{};
  std::string sponsor{};
  std::string device_label{};
  bool operator_password = false;
  bool wants_person = true;  // if they are nobody yet
  bool creates_room = false;
  std::string matched_hash{};  // of the room's password, once they have given it
};

struct Identity {
  // On the server. A token alone names a person, but proves nothing beyond its player.
  store::PersonRecord person{};
  store::DeviceId device = 0;                 // that of their profile
  store::PersonId linked = store::no_person;  // whose their link code is; that is then `person`
  bool too_many_devices = false;              // to link
  bool is_operator = false;
  bool blocked = false;
  bool invited = false;
  bool invitation_ended = false;  // they gave one that is not in force

  // In the room.
  Arrival arrival{};
  store::PlayerState state{};
  bool may_enter = false;                // as far as its password and invitations go
  std::string token{};                   // the one to tell them
  std::set<std::string> others_names{};  // the keys of those, numbered or not, that they cannot have

  // What enrol() has to do first.
  bool needs_person = false;
  bool needs_saving = false;
};

// A `room` of 0 is none.
Identity look_up(store::Database& database, store::RoomKey room, const Proofs& proofs, game::TimePoint now);

struct Enrolment {
  Proofs proofs{};  // to show from now on
  Identity identity{};
  std::string new_profile{};
  std::vector<store::PlayerPlace> merged{};  // the players of a person who has taken in another
};

// Makes or links the person, and makes or claims their player, unless they may not enter after all.
Enrolment enrol(store::Database& database, store::RoomKey room, Proofs proofs, game::TimePoint now);
// Notes that a device has given its profile, under this name.
void note_sign_in(store::Database& database, const Identity& identity, const std::string& name, game::TimePoint now);

// For a player who is nobody's, or whose person has never used their profile. Returns whether it became this device's.
bool claim_token(store::Database& database, const store::DeviceRecord& device, const proto::RoomToken& token,
                 game::TimePoint now);
// Returns its secret, or nothing if the room has as many as it may.
std::optional<std::string> issue_invitation(store::Database& database, const store::InvitationRecord& invitation,
                                            std::chrono::hours lifetime, game::TimePoint now);
// Returns the code.
std::string issue_link_code(store::Database& database, store::PersonId person, game::TimePoint now);

}  // namespace isosweep::server
