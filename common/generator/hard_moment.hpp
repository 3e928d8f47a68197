#pragma once

#include <optional>
#include <vector>

#include "common/generator/deducer.hpp"
#include "common/solver/position.hpp"

// A hard moment is one at which no one or two numbers prove anything, but more of them prove a tile safe.
namespace isosweep::solver {

// What a player sees on the grid. Proven mines are shown as hit, which keeps them out of the puzzle.
Position position_of(const TileGrid& grid);

// Whether the numbers in a window prove a tile there safe. It is much quicker than looking for a hard moment.
bool proves_safe_tile(const TileGrid& grid, TileRect window);

struct HardMoment {
  std::vector<TilePos> proven;    // every tile that the numbers showing prove, mines included
  std::vector<TilePos> frontier;  // every covered tile that those numbers touch
};

// For a grid on which the deducer is stuck. Nothing if the mine total would prove more than the numbers do, so that a
// board has the same moments whether or not its player counts mines.
std::optional<HardMoment> find_hard_moment(const TileGrid& grid);

// Plays from the clearing by single numbers and pairs, and at each hard moment plays all that it proves. Nothing if
// that does not clear the board.
std::optional<int> count_hard_moments(const MineLayout& layout, TileRect clearing);

}  // namespace isosweep::solver
