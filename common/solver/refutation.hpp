#pragma once

#include <cstdint>
#include <vector>

#include "common/solver/simple_move.hpp"

namespace isosweep::solver {

// What follows for one number, on the supposition that a move is wrong.
struct Consequence {
  enum class Kind : std::uint8_t {
    satisfied,  // it has all its mines, so its other tiles are safe
    needs_all,  // its other tiles are all mines
    too_many,   // it touches more mines than it shows
    too_few,    // it has no room left for its mines
    // These come just before the last number, each with different tiles that it shares with that number.
    crowds,   // some of those tiles must be mines
    starves,  // some of those tiles must be safe
  };

  TilePos number;
  Kind kind = Kind::satisfied;

  friend bool operator==(const Consequence&, const Consequence&) = default;
};

// Supposes the move wrong and follows the numbers of its proof, in turn, to one that cannot be met: that is the
// last. It builds on what single numbers settle, and on the known mines. Empty if the argument has to split into cases.
std::vector<Consequence> refute_opposite(const Puzzle& puzzle, const CertainMove& move,
                                         const std::vector<TilePos>& known_mines);

}  // namespace isosweep::solver
