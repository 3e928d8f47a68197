#pragma once

#include "common/board/mine_layout.hpp"

namespace isosweep {

struct Difficulty {
  int bbbv = 0;      // 3BV: the fewest reveals that clear the board
  int openings = 0;  // connected areas of zeros

  friend bool operator==(Difficulty, Difficulty) = default;
};

Difficulty measure_difficulty(const MineLayout& layout);

}  // namespace isosweep
