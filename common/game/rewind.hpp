#pragma once

#include "common/game/replay.hpp"

namespace isosweep::game {

// Further back than this, a player's mine hits are no longer taken for one spree.
inline constexpr std::chrono::minutes longest_spree{5};

// A lost game as it was before its last mine hits: the last one, those with no tile opened between them, and those
// that the same player made in a spree while nobody else opened a tile.
Snapshot before_last_hits(const Replay& lost);

}  // namespace isosweep::game
