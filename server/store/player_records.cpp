#include "server/store/player_records.hpp"

#include "server/store/seq_records.hpp"

namespace isosweep::store {
namespace {

PlayerRecord read_player(Query& row) {
  PlayerRecord player;
  row.read(player.id, player.name, player.address, player.seen_at);
  if (const auto moved = row.column<game::TimePoint>(); moved != game::TimePoint{}) player.first_moved_at = moved;
  return player;
}

}  // namespace

PlayerId insert_player(Database& database, RoomKey room, const PlayerRecord& player, std::string_view token_hash,
                       game::TimePoint now) {
  database.run("UPDATE rooms SET last_player = last_player + 1, visited_at = ? WHERE id = ?", now, room);
  const auto id = database.value<PlayerId>("SELECT last_player FROM rooms WHERE id = ?", room);
  if (!id) throw core::StoreError("the room is gone");
  database.run("INSERT INTO players (room, id, token_hash, name, address, seen_at) VALUES (?, ?, ?, ?, ?, ?)", room,
               *id, token_hash, player.name, player.address, now);
  return *id;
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
}

void save_missed_departures(Database& database, RoomKey room, const core::Departure& departure) {
  database.run("UPDATE players SET left_game = ?, left_step = ? WHERE room = ? AND left_game IS NULL", departure.game,
               departure.last_step, room);
}

std::optional<PlayerId> find_player(Database& database, RoomKey room, std::string_view token_hash) {
  return database.value<PlayerId>("SELECT id FROM players WHERE room = ? AND token_hash = ?", room, token_hash);
}

std::optional<PlayerRecord> load_player(Database& database, RoomKey room, PlayerId player) {
  Query row = database.query("SELECT id, name, address, seen_at, first_moved_at FROM players WHERE room = ? AND id = ?",
                             room, player);
  return row.next() ? std::optional(read_player(row)) : std::nullopt;
}

std::vector<PlayerRecord> latest_players(Database& database, RoomKey room, std::string_view address_prefix, int most) {
  std::vector<PlayerRecord> players;
  Query rows = database.query(
      "SELECT id, name, address, seen_at, first_moved_at FROM players "
      "WHERE room = ?1 AND substr(address, 1, length(?2)) = ?2 ORDER BY seen_at DESC, id DESC LIMIT ?3",
      room, address_prefix, most);
  while (rows.next()) players.push_back(read_player(rows));
  return players;
}

void save_first_move(Database& database, RoomKey room, PlayerId player, game::TimePoint now) {
  database.run("UPDATE players SET first_moved_at = ? WHERE room = ? AND id = ? AND first_moved_at = 0", now, room,
               player);
}

PlayerState load_player_state(Database& database, RoomKey room, PlayerId player) {
  PlayerState state{
      load_seq(database, room, player),
      database.value<int>("SELECT color FROM players WHERE room = ? AND id = ? AND color >= 0", room, player)};
  Query left = database.query(
      "SELECT left_game, left_step FROM players WHERE room = ? AND id = ? AND left_game IS NOT NULL", room, player);
  if (left.next()) state.departure = core::Departure{left.column<GameId>(), left.column<game::TimePoint>()};
  return state;
}

}  // namespace isosweep::store
