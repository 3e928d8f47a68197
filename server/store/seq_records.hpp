#pragma once

#include "server/store/game_records.hpp"

// Each player's highest move number. A step that is only logged carries its movers' in its own row, so that it writes
// one page. They reach the players' rows with the game's state, or when the game is replaced.
namespace isosweep::store {

std::int64_t load_seq(Database& database, RoomKey room, PlayerId player);
// Never lowers one.
void save_seqs(Database& database, RoomKey room, const core::Seqs& seqs);
// Those of the steps beyond the game's stored state.
core::Seqs logged_seqs(Database& database, GameKey game);

}  // namespace isosweep::store
