#pragma once

#include "common/board/mine_layout.hpp"

namespace isosweep::solver {

struct PlayResult {
  bool won = false;
  int guesses = 0;  // after the start; the last one lost the game, if it was lost
};

// Plays one game with one life. The layout only answers reveals: every choice is made from what is visible.
PlayResult play_game(const MineLayout& layout, TilePos start);

}  // namespace isosweep::solver
