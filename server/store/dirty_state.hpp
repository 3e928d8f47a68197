#pragma once

#include "common/game/game.hpp"

// Most steps on a small board are only logged, which writes one page where saving their state too would write four. The
// state follows with a later step or in a lull, and loading a game replays whatever the log has beyond it.
namespace isosweep::store {

inline constexpr int most_tiles_saved_behind = 256 * 256;
inline constexpr int most_dirty_steps = 32;

// What a run of logged steps has changed.
struct DirtyState {
  int steps = 0;
  game::Changes changes{};  // only the status, the floods, and the latest of each chunk and player

  void add(const game::Changes& step);
};

// Plays the steps from the snapshot on, and brings it up to date. Throws Damaged if they do not fit it.
DirtyState catch_up(const Rules& rules, const game::SharedLayout& layout, const std::vector<game::Step>& steps,
                    game::Snapshot& snapshot);

}  // namespace isosweep::store
