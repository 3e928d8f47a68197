#include "server/store/room_records.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/store/address_mark.hpp"

namespace isosweep::store {
namespace {

// `sql` has {options} for the options' columns, and {marks} for as many parameters.
std::string with_room_options(std::string_view sql) {
  std::vector<std::string_view> names;
  proto::for_each_room_option([&](const auto& option) { names.push_back(option.name); });
  const std::vector<char> marks(names.size(), '?');
  return fmt::format(fmt::runtime(sql), fmt::arg("options", fmt::to_string(fmt::join(names, ", "))),
                     fmt::arg("marks", fmt::to_string(fmt::join(marks, ", "))));
}

// The options are its last parameters.
Query with_options(Query query, const proto::RoomOptionValues& options) {
  proto::for_each_room_option([&](const auto& /*option*/, auto value) { query.bind(value); }, options);
  return query;
}

}  // namespace

RoomKey insert_room(Database& database, const RoomRecord& room, game::TimePoint now) {
  static const std::string sql = with_room_options(
      "INSERT INTO rooms (name, password_hash, owner, visited_at, address, {options}) VALUES (?, ?, ?, ?, ?, {marks}) "
      "RETURNING id");
  Query made = with_options(
      database.query(sql.c_str(), room.name, room.password_hash, room.owner, now, address_mark(room.address)),
      room.options);
  made.next();
  return made.column<RoomKey>();
}

void save_room_options(Database& database, RoomKey room, const proto::RoomOptionValues& options) {
  static const std::string sql = with_room_options(
      "WITH chosen(id) AS (VALUES (CAST(? AS BIGINT))) UPDATE rooms SET ({options}) = ({marks}) WHERE id IN (SELECT id "
      "FROM chosen)");
  with_options(database.query(sql.c_str(), room), options).send();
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
  database.run("UPDATE games SET replaced_at = 0, set_aside = FALSE WHERE key >= ? AND key < ?", game_key(*room, 0),
               game_key(*room + 1, 0));
  for (const char* sql : {"DELETE FROM players WHERE room = ?", "DELETE FROM restrictions WHERE room = ?",
                          "DELETE FROM tokens WHERE room = ?", "DELETE FROM names WHERE room = ?",
                          "DELETE FROM invitations WHERE room = ?",
                          "DELETE FROM results WHERE person = 0 AND number = 0 AND game >> 32 = ?",
                          "DELETE FROM best_time_names WHERE game >> 32 = ?",
                          "UPDATE best_times SET team = '', address = '' WHERE game >> 32 = ?"}) {
    database.run(sql, *room);
  }
  database.run("DELETE FROM rooms WHERE id = ?", *room);
  return true;
}

std::optional<RoomRecord> load_room(Database& database, std::string_view name) {
  static const std::string sql = with_room_options(
      "SELECT id, name, password_hash, owner, (SELECT seen_at FROM players WHERE room = rooms.id AND id = "
      "rooms.owner), (SELECT left_game IS NULL FROM players WHERE room = rooms.id AND id = rooms.owner), game, "
      "last_game, address, {options} FROM rooms WHERE name = ?");
  Query row = database.query(sql.c_str(), name);
  if (!row.next()) return std::nullopt;
  RoomRecord room;
  row.read(room.key, room.name, room.password_hash, room.owner, room.owner_seen_at, room.owner_was_present, room.game,
           room.last_game, room.address);
  proto::for_each_room_option([&](const auto& /*option*/, auto& value) { row.read(value); }, room.options);
  room.set_aside = list_set_aside(database, room.key);
  room.restrictions = load_restrictions(database, room.key);
  return room;
}

RoomKey find_room(Database& database, std::string_view name) {
  return database.value<RoomKey>("SELECT id FROM rooms WHERE name = ?", name).value_or(0);
}

int count_rooms(Database& database) { return *database.value<int>("SELECT count(*) FROM rooms"); }

int count_rooms_created_from(Database& database, std::string_view address) {
  return *database.value<int>("SELECT count(*) FROM rooms WHERE address = ?", address_mark(address));
}

std::vector<RoomListing> list_rooms(Database& database) {
  std::vector<RoomListing> rooms;
  Query rows = database.query(
      "SELECT name, listed, password_hash <> '', invited_only, width, height, mines, phase, revealed, rules FROM rooms "
      "JOIN games ON games.key = rooms.game ORDER BY visited_at DESC");
  while (rows.next()) {
    auto& [room, listed] = rooms.emplace_back();
    rows.read(room.name, listed, room.locked, room.invited_only, room.width, room.height, room.mines, room.phase,
              room.revealed);
    room.mode = unpack_mode(rows.column<std::string>());
  }
  return rooms;
}

std::map<std::string, RoomDetails> list_room_details(Database& database) {
  std::map<std::string, RoomDetails> rooms;
  Query rows = database.query(
      "SELECT name, (SELECT name FROM players WHERE room = rooms.id AND id = rooms.owner), visited_at, (SELECT "
      "CAST(sum(bytes) AS BIGINT) FROM games WHERE key >= rooms.id << 32 AND key < (rooms.id + 1) << 32) FROM rooms");
  while (rows.next()) {
    RoomDetails& room = rooms[rows.column<std::string>()];
    rows.read(room.owner, room.visited_at, room.bytes);
  }
  return rooms;
}

}  // namespace isosweep::store
