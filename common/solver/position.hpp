#pragma once

#include "common/board/visible_area.hpp"

namespace isosweep::solver {

// In steps of counting, each of which may keep 32 bytes. Numbers that are settled one at a time cost none.
inline constexpr std::int64_t default_budget = 2'000'000;

// All that the solver may know. It treats a flag as a covered tile and a hit mine as a known mine. A
// lantern is open, and says nothing.
struct Position {
  BoardSize board;
  int mines = 0;             // on the whole board, hit ones included
  VisibleArea area;          // the whole board, or a window on it; in a window the mine total proves nothing
  bool total_counts = true;  // false where players are not to reason from the mine total
  std::int64_t budget = default_budget;
};

// With every flag taken for a known mine.
inline Position trusting_flags(Position position) {
  for_each_tile(position.area.rect(), [&](TilePos tile) {
    if (position.area[tile] == Cell::flagged) position.area[tile] = Cell::hit_mine;
  });
  return position;
}

}  // namespace isosweep::solver
