#pragma once

#include "proto/server_messages.hpp"
#include "server/store/game_records.hpp"

// Which of a room's games is on the table, and which are set aside: those that were replaced in progress or, but
// for a race, after a loss. Retention leaves these alone, so that no run of new games can erase one.
namespace isosweep::store {

// The game that it replaces is dropped if nobody moved on it. Otherwise it counts from now on against the address of
// whoever played most of it.
//
// If that makes too many set aside, the least deserving becomes an ordinary earlier game. The latest stays, then those
// of a minute or more; and each address's games take turns, the longest played first. Minutes count before steps,
// which a script can run up at once.
void make_current(Database& database, RoomKey room, GameId game, game::TimePoint now);
// False if the game is not an earlier one in progress.
bool resume_game(Database& database, RoomKey room, GameId game, game::TimePoint now);
void stop_setting_aside(Database& database, GameKey game);

// The latest first.
std::vector<proto::GameSetAside> list_set_aside(Database& database, RoomKey room);

}  // namespace isosweep::store
