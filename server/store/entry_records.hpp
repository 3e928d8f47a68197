#pragma once

#include "proto/server_messages.hpp"
#include "server/store/person_records.hpp"

// What lets someone into a room: tokens, invitations, and having been let in before.
namespace isosweep::store {

struct TokenRecord {
  PlayerId player = nobody;
  DeviceId device = 0;          // that it was given to; 0 if none is known
  PersonId person = no_person;  // the player's
};

void save_token(Database& database, RoomKey room, std::string_view hash, PlayerId player, DeviceId device);
std::optional<TokenRecord> find_token(Database& database, RoomKey room, std::string_view hash);

// Whether the room asks for nothing more of someone who has matched this password hash, which is empty for none.
bool is_open_to(Database& database, RoomKey room, std::string_view password_hash);
// A player who is admitted needs neither the password nor an invitation.
bool is_admitted(Database& database, RoomKey room, PlayerId player);
void admit_player(Database& database, RoomKey room, PlayerId player);
// They, and their person's other players there, are admitted only until the password changes.
void note_kick(Database& database, RoomKey room, PlayerId player);
void sign_out_kicked(Database& database, RoomKey room);
// All but the owner and this player. The room's invitations end too.
void sign_out_others(Database& database, RoomKey room, PlayerId spared);

struct InvitationRecord {
  std::int64_t id = 0;
  RoomKey room = 0;
  bool by_operator = false;  // it is then one to the server too
};

struct InvitationListing {
  std::string room;
  proto::Invitation invitation;
};

// `lifetime` is zero for one that never expires.
void insert_invitation(Database& database, const InvitationRecord& invitation, std::string_view hash,
                       std::chrono::hours lifetime, game::TimePoint now);
std::optional<InvitationRecord> find_invitation(Database& database, std::string_view hash, game::TimePoint now);
void count_invitation_use(Database& database, std::int64_t invitation);
// Those in force, the oldest first. A `room` of 0 stands for all, here and below.
std::vector<InvitationListing> list_invitations(Database& database, RoomKey room, game::TimePoint now);
bool delete_invitation(Database& database, RoomKey room, std::int64_t invitation);

}  // namespace isosweep::store
