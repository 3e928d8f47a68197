#pragma once

#include "common/board/visible_area.hpp"

namespace isosweep::solver {

// All that the solver may know. It treats a flag as a covered tile and a hit mine as a known mine.
struct Position {
  BoardSize board;
  int mines = 0;             // on the whole board, hit ones included
  VisibleArea area;          // the whole board, or a window on it; in a window the mine total proves nothing
  bool total_counts = true;  // false where players are not to reason from the mine total
};

}  // namespace isosweep::solver
