#include "server/store/departure_records.hpp"

namespace isosweep::store {

void save_arrival(Database& database, RoomKey room, PlayerId player) {
  database.run("UPDATE players SET left_game = NULL WHERE room = ? AND id = ?", room, player);
}

void save_departure(Database& database, RoomKey room, PlayerId player, const core::Departure& departure) {
  database.run("UPDATE players SET left_game = ?, left_step = ? WHERE room = ? AND id = ?", departure.game,
               departure.last_step, room, player);
}

void save_missed_departures(Database& database, RoomKey room, const core::Departure& departure) {
  database.run("UPDATE players SET left_game = ?, left_step = ? WHERE room = ? AND left_game IS NULL", departure.game,
               departure.last_step, room);
}

std::optional<core::Departure> load_departure(Database& database, RoomKey room, PlayerId player) {
  Query row = database.query(
      "SELECT left_game, left_step FROM players WHERE room = ? AND id = ? AND left_game IS NOT NULL", room, player);
  if (!row.next()) return std::nullopt;
  core::Departure departure;
  row.read(departure.game, departure.last_step);
  return departure;
}

}  // namespace isosweep::store
