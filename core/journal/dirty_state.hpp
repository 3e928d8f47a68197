#pragma once

#include <algorithm>

#include "common/game/game.hpp"
#include "core/journal/seqs.hpp"

// Most steps are only logged, which writes one page of a database where saving their state too would write four. The
// state follows as a checkpoint, with a later step or in a lull, and loading a game replays whatever the log has beyond
// it.
namespace isosweep::core {

// These bound the work to replay: reading the whole board and its layout, and then the steps.
inline constexpr int most_tiles_saved_behind = 256 * 256;
inline constexpr int most_dirty_steps = 32;

template <typename Item, typename Key>
void replace_or_add(std::vector<Item>& items, Item item, Key Item::* key) {
  const auto found =
      std::find_if(items.begin(), items.end(), [&](const Item& other) { return other.*key == item.*key; });
  (found == items.end() ? items.emplace_back() : *found) = std::move(item);
}

// What a run of logged steps has changed.
struct DirtyState {
  int steps = 0;
  game::Changes
      changes{};  // only the status, the floods, the island, the table, and the latest of each chunk and player
  Seqs seqs{};

  void add(const game::Changes& step, const Seqs& movers = {});
  [[nodiscard]] bool has_room_for_a_step(BoardSize size) const {
    return steps < most_dirty_steps && size.tiles() <= most_tiles_saved_behind;
  }
};

}  // namespace isosweep::core
