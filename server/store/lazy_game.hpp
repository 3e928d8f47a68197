#pragma once

#include "server/store/game_records.hpp"
#include "server/store/store.hpp"

// Loading a large game without its bulk, which is read when it is needed. If such a later read fails, it throws
// StoreError, and the game is next loaded whole: that either reports the damage or replaces a wrong summary.
namespace isosweep::store {

// As load_game(), with the teams' boards and players if it has any. It leaves in the store the chunks that have
// summaries, and then the layout too unless the game is over. `database` is a snapshot of `store`, which must outlast
// the record and any game made from it.
std::optional<core::GameRecord> load_game_to_play(Store& store, Database& database, GameKey game);

// From any thread.
game::SharedLayout read_layout_left_behind(Store& store, GameKey game, const Rules& rules);

}  // namespace isosweep::store
