#pragma once

#include "client/world/replica.hpp"

// Who takes part in a room's game.
namespace isosweep::screens {

// Empty for a player who has none.
proto::Score own_score(const world::Replica& replica);
// Whether the score shows any work on the board.
bool has_played(const proto::Score& score);
// Those present who are not spectators.
int players_present(const world::Replica& replica);
// Whether the game is unfinished and somebody else's too: another person has played on the board, present or not, or is
// here to play it. The scores come late, so they cannot tell that someone present has not moved.
bool is_shared_game(const world::Replica& replica);

}  // namespace isosweep::screens
