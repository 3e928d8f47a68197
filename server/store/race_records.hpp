#pragma once

#include "server/store/game_records.hpp"

// A race in the database. Its own row in `games` has the layout, the clock and the phase of the whole, and no steps.
// Each team's board is a further game, under team_key(), whose bytes count as the race's and which is erased with it.
namespace isosweep::store {

// Writes only what differs.
void save_racers(Database& database, GameKey race, const core::Racers& before, const core::Racers& after);
core::Racers load_racers(Database& database, GameKey race);

// Whether a race that is about to be added has the layout of an earlier game in its room, which went beyond its
// opening.
bool repeats_seen_layout(Database& database, RoomKey room, const core::GameRecord& game);

void insert_team(Database& database, GameKey race, int team, TilePos start, const Rules& rules);
// After its teams' checkpoints, in the same transaction. It does nothing if the stored status is later.
void save_race(Database& database, GameKey race, const game::Status& status, const core::ClockRecord& clock);
// The teams that started.
std::vector<int> list_teams(Database& database, GameKey race);
// Hands a race's boards to retention, and deletes its racers. Does nothing for any other game.
void dissolve_race(Database& database, GameKey race);

// Which game holds the steps of this one's replay. For a race that is a team's board: with a `team` of 0, the player's
// own or else the best. Nothing while any team of the race may still play.
std::optional<GameKey> replay_key(Database& database, GameKey game, int team, PlayerId player);

}  // namespace isosweep::store
