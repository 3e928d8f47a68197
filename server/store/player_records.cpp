#include "server/store/player_records.hpp"

#include "common/text/number.hpp"
#include "proto/text.hpp"
#include "server/store/result_records.hpp"
#include "server/store/seq_records.hpp"

namespace isosweep::store {
namespace {

PlayerRecord read_player(Query& row) {
  PlayerRecord player;
  row.read(player.id, player.name, player.address, player.seen_at);
  if (const auto moved = row.column<game::TimePoint>(); moved != game::TimePoint{}) player.first_moved_at = moved;
  return player;
}

PersonId person_behind(Database& database, RoomKey room, PlayerId player) {
  return database.value<PersonId>("SELECT person FROM players WHERE room = ? AND id = ?", room, player)
      .value_or(no_person);
}

}  // namespace

PlayerId insert_player(Database& database, RoomKey room, const PlayerRecord& player, std::string_view chance,
                       game::TimePoint now) {
  database.run("UPDATE rooms SET last_player = last_player + 1, visited_at = ? WHERE id = ?", now, room);
  const auto id = database.value<PlayerId>("SELECT last_player FROM rooms WHERE id = ?", room);
  if (!id) throw core::StoreError("the room is gone");
  database.run("INSERT INTO players (room, id, record_base, name, address, seen_at) VALUES (?, ?, ?, ?, ?, ?)", room,
               *id, parse_integer<std::int64_t>(chance.substr(0, 13), 16).value_or(0), player.name, player.address,
               now);
  return *id;
}

void give_player(Database& database, RoomKey room, PlayerId player, PersonId person, game::TimePoint now) {
  database.run("UPDATE players SET person = ? WHERE room = ? AND id = ?", person, room, player);
  if (!load_player(database, room, player).value().first_moved_at) return;
  note_person_played(database, person);
  adopt_results(database, person, room, player, now);
}

std::vector<PlayerId> players_of(Database& database, RoomKey room, PersonId person) {
  if (person == no_person) return {};
  return database.values<PlayerId>(
      "SELECT players.id FROM players INDEXED BY players_by_person JOIN rooms ON rooms.id = room LEFT JOIN scores ON "
      "scores.game = rooms.game AND player = players.id WHERE person = ? AND room = ? ORDER BY players.id = owner "
      "DESC, coalesce(revealed, 0) DESC, first_moved_at > 0 DESC, seen_at DESC, players.id",
      person, room);
}

std::vector<PlayerPlace> places_of(Database& database, PersonId person) {
  std::vector<PlayerPlace> places;
  Query rows = database.query(
      "SELECT rooms.name, room, players.id FROM players JOIN rooms ON rooms.id = room WHERE person = ?", person);
  while (rows.next()) places.push_back({rows.column<std::string>(), rows.column<RoomKey>(), rows.column<PlayerId>()});
  return places;
}

std::vector<proto::MyRoom> rooms_of(Database& database, PersonId person, int most) {
  std::vector<proto::MyRoom> rooms;
  Query rows = database.query(
      "SELECT rooms.name, max(seen_at) / 1000, max(CAST(players.id = owner AS INTEGER)), min(CAST(left_game IS NOT "
      "NULL AND (left_game <> key & 4294967295 OR stepped_at > left_step) AS INTEGER)) FROM players JOIN rooms ON "
      "rooms.id = room JOIN games ON key = rooms.game WHERE person = ? GROUP BY rooms.name HAVING max(CAST(admitted AS "
      "INTEGER)) = 1 AND max((SELECT count(*) FROM restrictions WHERE restrictions.room = players.room AND player = "
      "players.id AND kind = 0)) = 0 ORDER BY max(seen_at) DESC LIMIT ?",
      person, most);
  while (rows.next()) {
    proto::MyRoom& room = rooms.emplace_back();
    rows.read(room.name, room.seen, room.owner, room.news);
  }
  return rooms;
}

void save_visit(Database& database, RoomKey room, const PlayerRecord& player, int color,
                const std::optional<core::Departure>& departure, game::TimePoint now) {
  database.run(
      "UPDATE players SET name = ?, address = ?, color = ?, seen_at = ?, left_game = NULL WHERE room = ? AND id = ?",
      player.name, player.address, color, now, room, player.id);
  if (departure) {
    database.run("UPDATE players SET left_game = ?, left_step = ? WHERE room = ? AND id = ?", departure->game,
                 departure->last_step, room, player.id);
  }
  database.run("UPDATE rooms SET visited_at = ? WHERE id = ?", now, room);
  note_person_seen(database, person_behind(database, room, player.id), now);
}

void note_player_seen(Database& database, RoomKey room, PlayerId player, game::TimePoint now) {
  database.run("UPDATE players SET seen_at = ? WHERE room = ? AND id = ?", now, room, player);
}

void save_missed_departures(Database& database, RoomKey room, const core::Departure& departure) {
  database.run("UPDATE players SET left_game = ?, left_step = ? WHERE room = ? AND left_game IS NULL", departure.game,
               departure.last_step, room);
}

std::optional<PlayerRecord> load_player(Database& database, RoomKey room, PlayerId player) {
  Query row = database.query("SELECT id, name, address, seen_at, first_moved_at FROM players WHERE room = ? AND id = ?",
                             room, player);
  return row.next() ? std::optional(read_player(row)) : std::nullopt;
}

std::vector<PlayerRecord> latest_players(Database& database, RoomKey room, std::string_view address_prefix, int most) {
  std::vector<PlayerRecord> players;
  Query rows = database.query(
      "SELECT id, name, address, seen_at, first_moved_at FROM players WHERE room = ?1 AND substr(address, 1, "
      "length(?2)) = ?2 ORDER BY seen_at DESC, id DESC LIMIT ?3",
      room, address_prefix, most);
  while (rows.next()) players.push_back(read_player(rows));
  return players;
}

void save_first_move(Database& database, RoomKey room, PlayerId player, game::TimePoint now) {
  database.run("UPDATE players SET first_moved_at = ? WHERE room = ? AND id = ? AND first_moved_at = 0", now, room,
               player);
  note_person_played(database, person_behind(database, room, player));
}

PlayerState load_player_state(Database& database, RoomKey room, PlayerId player) {
  PlayerState state{
      load_seq(database, room, player),
      database.value<int>("SELECT color FROM players WHERE room = ? AND id = ? AND color >= 0", room, player)};
  Query left = database.query(
      "SELECT left_game, left_step FROM players WHERE room = ? AND id = ? AND left_game IS NOT NULL", room, player);
  if (left.next()) state.departure = core::Departure{left.column<GameId>(), left.column<game::TimePoint>()};
  state.record_base =
      database.value<std::int64_t>("SELECT record_base FROM players WHERE room = ? AND id = ?", room, player)
          .value_or(0);
  return state;
}

void claim_name(Database& database, RoomKey room, PlayerId player, std::string_view name) {
  constexpr int names_kept = 5;
  database.run(
      "INSERT INTO names (room, name_key, player) SELECT room, ?, id FROM players WHERE room = ? AND id = ? ON "
      "CONFLICT DO NOTHING",
      proto::name_key(name), room, player);
  database.run(
      "DELETE FROM names WHERE id IN (SELECT id FROM names WHERE room = ? AND player = ? ORDER BY id DESC LIMIT "
      "2147483647 OFFSET ?)",
      room, player, names_kept);
}

PlayerId holder_of_name(Database& database, RoomKey room, std::string_view name_key) {
  return database.value<PlayerId>("SELECT player FROM names WHERE room = ? AND name_key = ?", room, name_key)
      .value_or(nobody);
}

}  // namespace isosweep::store
