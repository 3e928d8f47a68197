#pragma once

#include <random>

#include "common/board/mine_layout.hpp"

namespace isosweep::testing {

// Inclusive. Unlike the standard distributions, it gives the same values with every standard library.
inline int between(std::mt19937& random, int least, int most) {
  return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
}

inline TilePos random_tile(std::mt19937& random, BoardSize size) {
  return {between(random, 0, size.width - 1), between(random, 0, size.height - 1)};
}

// At least one tile is safe.
inline MineLayout random_layout(std::mt19937& random, int longest_side, int most_percent) {
  MineLayout layout({between(random, 1, longest_side), between(random, 1, longest_side)});
  const int percent = between(random, 0, most_percent);
  for_each_tile(layout.size().rect(), [&](TilePos tile) { layout.set(tile, between(random, 0, 99) < percent); });
  layout.set(random_tile(random, layout.size()), false);
  return layout;
}

}  // namespace isosweep::testing
