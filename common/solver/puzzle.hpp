#pragma once

#include <array>
#include <cassert>
#include <optional>
#include <vector>

#include "common/solver/position.hpp"

namespace isosweep::solver {

// At most one index for each neighbour of a tile, without an allocation.
class IndexList {
 public:
  void push_back(int index) {
    assert(size_ < 8 && "a tile has eight neighbours");
    indices_[size_++] = index;
  }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] const int* begin() const { return indices_.data(); }
  [[nodiscard]] const int* end() const { return begin() + size_; }
  [[nodiscard]] bool contains(int index) const { return std::find(begin(), end(), index) != end(); }

  friend bool operator==(const IndexList&, const IndexList&) = default;

 private:
  std::array<int, 8> indices_{};
  int size_ = 0;
};

// A revealed number: exactly so many of these unknowns are mines.
struct Clue {
  TilePos tile;
  int mines = 0;
  IndexList unknowns{};
};

// A position as equations.
struct Puzzle {
  std::vector<TilePos> unknowns{};  // the covered tiles beside a number, which may lie just outside a window
  std::vector<Clue> clues{};
  int interior = 0;                 // how many other covered tiles the area has
  std::optional<int> mines_left{};  // among the unknowns and the interior; not known in a window
  double density = 0;               // stands in for mines_left in estimates
};

constexpr bool is_unknown(Cell cell) { return !is_open(cell) && cell != Cell::hit_mine; }

Puzzle read_puzzle(const Position& position);

// For each unknown, the clues that touch it, in rising order.
std::vector<IndexList> clues_by_unknown(const Puzzle& puzzle);

// The covered tiles of the area that touch no number, row by row.
std::vector<TilePos> interior_tiles(const Position& position, const Puzzle& puzzle);

}  // namespace isosweep::solver
