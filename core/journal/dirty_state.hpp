#pragma once

#include "common/game/game.hpp"

// Most steps are only logged, which writes one page of a database where saving their state too would write four. The
// state follows as a checkpoint, with a later step or in a lull, and loading a game replays whatever the log has beyond
// it.
namespace isosweep::core {

// These bound the work to replay: reading the whole board and its layout, and then the steps.
inline constexpr int most_tiles_saved_behind = 256 * 256;
inline constexpr int most_dirty_steps = 32;

// What a run of logged steps has changed.
struct DirtyState {
  int steps = 0;
  game::Changes changes{};  // only the status, the floods, and the latest of each chunk and player

  void add(const game::Changes& step);
  [[nodiscard]] bool has_room_for_a_step(BoardSize size) const {
    return steps < most_dirty_steps && size.tiles() <= most_tiles_saved_behind;
  }
};

// Plays the steps from the snapshot on, and brings it up to date. Throws Damaged if they do not fit it.
DirtyState catch_up(const Rules& rules, const game::SharedLayout& layout, const std::vector<game::Step>& steps,
                    game::Snapshot& snapshot);

}  // namespace isosweep::core
