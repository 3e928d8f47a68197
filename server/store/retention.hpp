#pragma once

#include "server/store/game_records.hpp"

// What is let go, so that the disk does not fill by itself. A room's current game is never erased while the room
// stands, and a room with a game in progress, on the table or set aside, never expires.
namespace isosweep::store {

// Rooms that nobody has visited or played in since the cut-off.
std::vector<std::string> expired_rooms(Database& database, game::TimePoint cutoff);

// Marks for erasing the games that were replaced before the cut-off, or that have `kept` newer games. Of those
// set aside, one in progress stays for good, and a lost one however many follow it, unless `kept` is 0.
void expire_games(Database& database, game::TimePoint cutoff, int kept);

// Notes that these players, who are in the room now, have been seen since the cut-off.
void keep_players(Database& database, RoomKey room, std::span<const PlayerId> present, game::TimePoint cutoff,
                  game::TimePoint now);

// Both do a small piece of the work, so as to delay no move, and return false when none was left.
bool erase_expired_games(Database& database);
// Keeps owners, banned players, and those who have played in a room's current game or one set aside.
bool forget_players(Database& database, game::TimePoint cutoff);

}  // namespace isosweep::store
