#include "server/store/entry_records.hpp"

namespace isosweep::store {

void save_token(Database& database, RoomKey room, std::string_view hash, PlayerId player, DeviceId device) {
  static const std::string sql = replacing("INSERT INTO tokens VALUES (?, ?, ?, ?)", "room, hash", "player, device");
  database.run(sql.c_str(), room, hash, player, device);
}

std::optional<TokenRecord> find_token(Database& database, RoomKey room, std::string_view hash) {
  Query row = database.query(
      "SELECT player, device, person FROM tokens JOIN players ON players.room = tokens.room AND id = player WHERE "
      "tokens.room = ? AND hash = ?",
      room, hash);
  if (!row.next()) return std::nullopt;
  TokenRecord token;
  row.read(token.player, token.device, token.person);
  return token;
}

bool is_open_to(Database& database, RoomKey room, std::string_view password_hash) {
  return database
      .value<int>("SELECT 1 FROM rooms WHERE id = ? AND password_hash IN ('', ?) AND NOT invited_only", room,
                  password_hash)
      .has_value();
}

bool is_admitted(Database& database, RoomKey room, PlayerId player) {
  return database.value<bool>("SELECT admitted FROM players WHERE room = ? AND id = ?", room, player).value_or(false);
}

void admit_player(Database& database, RoomKey room, PlayerId player) {
  database.run("UPDATE players SET admitted = TRUE, kicked = FALSE WHERE room = ? AND id = ? AND NOT admitted", room,
               player);
}

void note_kick(Database& database, RoomKey room, PlayerId player) {
  database.run("UPDATE players SET kicked = TRUE WHERE room = ? AND id = ?", room, player);
  database.run(
      "UPDATE players SET kicked = TRUE WHERE room = ?1 AND person = (SELECT person FROM players WHERE room = ?1 AND "
      "id = ?2 AND person > 0)",
      room, player);
}

void sign_out_kicked(Database& database, RoomKey room) {
  database.run(
      "UPDATE players SET admitted = FALSE WHERE room = ?1 AND kicked AND id <> (SELECT owner FROM rooms WHERE id = "
      "?1)",
      room);
}

void sign_out_others(Database& database, RoomKey room, PlayerId spared) {
  database.run(
      "UPDATE players SET admitted = FALSE WHERE room = ?1 AND id NOT IN (?2, (SELECT owner FROM rooms WHERE id = ?1))",
      room, spared);
  database.run("DELETE FROM invitations WHERE room = ?", room);
}

void insert_invitation(Database& database, const InvitationRecord& invitation, std::string_view hash,
                       std::chrono::hours lifetime, game::TimePoint now) {
  database.run("INSERT INTO invitations (room, hash, by_operator, made_at, expires_at) VALUES (?, ?, ?, ?, ?)",
               invitation.room, hash, invitation.by_operator, now,
               lifetime.count() == 0 ? game::TimePoint{} : now + lifetime);
}

std::optional<InvitationRecord> find_invitation(Database& database, std::string_view hash, game::TimePoint now) {
  Query row = database.query(
      "SELECT id, room, by_operator FROM invitations WHERE hash = ? AND expires_at NOT BETWEEN 1 AND ?", hash, now);
  if (!row.next()) return std::nullopt;
  InvitationRecord invitation;
  row.read(invitation.id, invitation.room, invitation.by_operator);
  return invitation;
}

void count_invitation_use(Database& database, std::int64_t invitation) {
  database.run("UPDATE invitations SET uses = uses + 1 WHERE id = ?", invitation);
}

std::vector<InvitationListing> list_invitations(Database& database, RoomKey room, game::TimePoint now) {
  std::vector<InvitationListing> all;
  Query rows = database.query(
      "SELECT name, invitations.id, made_at / 1000, expires_at / 1000, uses FROM invitations JOIN rooms ON rooms.id = "
      "room WHERE CAST(? AS BIGINT) IN (0, room) AND expires_at NOT BETWEEN 1 AND ? ORDER BY 2",
      room, now);
  while (rows.next()) {
    auto& [name, invitation] = all.emplace_back();
    rows.read(name, invitation.id, invitation.made, invitation.expires, invitation.uses);
  }
  return all;
}

bool delete_invitation(Database& database, RoomKey room, std::int64_t invitation) {
  return database.change("DELETE FROM invitations WHERE id = ? AND CAST(? AS BIGINT) IN (0, room)", invitation, room) >
         0;
}

}  // namespace isosweep::store
