#pragma once

#include "server/store/game_records.hpp"

namespace isosweep::store {

// The hints in a game's latest steps, oldest first, each as its asker and the tile that it pointed at.
std::vector<PlayerTile> load_recent_hints(Database& database, GameKey game, BoardSize size);

}  // namespace isosweep::store
