#pragma once

#include "server/store/game_records.hpp"

// How far each player had seen a room's game when they left, which tells what is news to them when they return.
namespace isosweep::store {

void save_arrival(Database& database, RoomKey room, PlayerId player);
void save_departure(Database& database, RoomKey room, PlayerId player, const core::Departure& departure);
// For those who still count as present because the room ended abruptly.
void save_missed_departures(Database& database, RoomKey room, const core::Departure& departure);
// Nothing while the player is present.
std::optional<core::Departure> load_departure(Database& database, RoomKey room, PlayerId player);

}  // namespace isosweep::store
