#pragma once

#include "server/store/game_records.hpp"

// How far each player had seen a room's game when they left, which tells what is news to them when they return.
namespace isosweep::store {

struct Departure {
  GameId game = 0;
  game::TimePoint last_step{};  // on that game's clock
};

void save_arrival(Database& database, RoomKey room, PlayerId player);
void save_departure(Database& database, RoomKey room, PlayerId player, const Departure& departure);
// For those who still count as present because the room ended abruptly.
void save_missed_departures(Database& database, RoomKey room, const Departure& departure);
// Nothing while the player is present.
std::optional<Departure> load_departure(Database& database, RoomKey room, PlayerId player);

}  // namespace isosweep::store
