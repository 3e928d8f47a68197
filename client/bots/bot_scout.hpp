#pragma once

#include <map>
#include <optional>

#include "client/world/replica.hpp"

namespace isosweep::bots {

// Finds a bot work on a board that is too large to see at once, from the overview that the server streams.
class BotScout {
 public:
  // The whole board, at the finest scale that one window holds.
  static proto::OverviewWindow window_for(BoardSize board);

  // The middle of the nearest block where open and covered tiles may meet, but for those that were found barren and
  // have not changed since.
  [[nodiscard]] std::optional<TilePos> next_place(const world::Replica& replica, TilePos near) const;
  // Notes that nothing is certain within these tiles.
  void found_barren(const world::Replica& replica, TileRect tiles);
  void forget() { barren_.clear(); }

 private:
  std::map<TilePos, int> barren_;  // each block's progress at the time
};

}  // namespace isosweep::bots
