#include "server/store/room_records.hpp"

namespace isosweep::store {

RoomKey insert_room(Database& database, const RoomRecord& room, game::TimePoint now) {
  database.run(
      "INSERT INTO rooms (name, password_hash, listed, hints, freeze_seconds, owner, visited_at, address) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      room.name, room.password_hash, room.listed, room.hints, room.freeze_seconds, room.owner, now, room.address);
  return *database.value<RoomKey>("SELECT last_insert_rowid()");
}

void save_room_options(Database& database, RoomKey room, bool listed, bool hints, int freeze_seconds) {
  database.run("UPDATE rooms SET listed = ?, hints = ?, freeze_seconds = ? WHERE id = ?", listed, hints, freeze_seconds,
               room);
}

void save_room_password(Database& database, RoomKey room, std::string_view hash) {
  database.run("UPDATE rooms SET password_hash = ? WHERE id = ?", hash, room);
}

void save_room_owner(Database& database, RoomKey room, PlayerId owner) {
  database.run("UPDATE rooms SET owner = ? WHERE id = ?", owner, room);
}

bool delete_room(Database& database, std::string_view name) {
  const auto room = database.value<RoomKey>("SELECT id FROM rooms WHERE name = ?", name);
  if (!room) return false;
  database.run("UPDATE games SET replaced_at = 0, set_aside = 0 WHERE key >= ? AND key < ?", game_key(*room, 0),
               game_key(*room + 1, 0));
  database.run("DELETE FROM players WHERE room = ?", *room);
  database.run("DELETE FROM restrictions WHERE room = ?", *room);
  database.run("DELETE FROM rooms WHERE id = ?", *room);
  return true;
}

std::optional<RoomRecord> load_room(Database& database, std::string_view name) {
  Query row = database.query(
      "SELECT id, name, password_hash, listed, hints, freeze_seconds, owner, "
      "(SELECT seen_at FROM players WHERE room = rooms.id AND id = rooms.owner), game, last_game, address "
      "FROM rooms WHERE name = ?",
      name);
  if (!row.next()) return std::nullopt;
  RoomRecord room;
  row.read(room.key, room.name, room.password_hash, room.listed, room.hints, room.freeze_seconds, room.owner,
           room.owner_seen_at, room.game, room.last_game, room.address);
  room.set_aside = list_set_aside(database, room.key);
  room.restrictions = load_restrictions(database, room.key);
  return room;
}

int count_rooms(Database& database) { return *database.value<int>("SELECT count(*) FROM rooms"); }

int count_rooms_created_from(Database& database, std::string_view address) {
  return *database.value<int>("SELECT count(*) FROM rooms WHERE address = ?", address);
}

std::vector<RoomListing> list_rooms(Database& database) {
  std::vector<RoomListing> rooms;
  Query rows = database.query(
      "SELECT name, listed, password_hash <> '', width, height, mines, phase, revealed, rules "
      "FROM rooms JOIN games ON games.key = rooms.game ORDER BY visited_at DESC");
  while (rows.next()) {
    RoomListing& room = rooms.emplace_back();
    rows.read(room.name, room.listed, room.locked, room.size.width, room.size.height, room.mines, room.phase,
              room.revealed);
    room.mode = unpack_mode(rows.column<std::string>());
  }
  return rooms;
}

std::map<std::string, RoomDetails> list_room_details(Database& database) {
  std::map<std::string, RoomDetails> rooms;
  Query rows = database.query(
      "SELECT name, (SELECT name FROM players WHERE room = rooms.id AND id = rooms.owner), visited_at, "
      "(SELECT sum(bytes) FROM games WHERE key >= rooms.id << 32 AND key < (rooms.id + 1) << 32) FROM rooms");
  while (rows.next()) {
    RoomDetails& room = rooms[rows.column<std::string>()];
    rows.read(room.owner, room.visited_at, room.bytes);
  }
  return rooms;
}

}  // namespace isosweep::store
