#pragma once

#include <string>
#include <vector>

#include "common/board/cell.hpp"
#include "common/board/geometry.hpp"

namespace isosweep {

// A copy of what players see in one rectangle of a board, indexed by board coordinates.
class VisibleArea {
 public:
  // All covered.
  explicit VisibleArea(TileRect rect) : rect_(rect), cells_(static_cast<std::size_t>(rect.area()), Cell::covered) {}

  // Rows of cell symbols, placed at the origin. Throws std::invalid_argument on ragged rows or an unknown symbol.
  static VisibleArea from_rows(const std::vector<std::string>& rows);
  [[nodiscard]] std::vector<std::string> rows() const;

  [[nodiscard]] TileRect rect() const { return rect_; }
  Cell& operator[](TilePos tile) { return cells_[rect_.index(tile)]; }
  Cell operator[](TilePos tile) const { return cells_[rect_.index(tile)]; }

  // Whether a covered tile touches it.
  [[nodiscard]] bool touches_cover(TilePos tile) const;
  // Whether some lantern touches a covered tile.
  [[nodiscard]] bool has_lantern_in_play() const;

  friend bool operator==(const VisibleArea&, const VisibleArea&) = default;

 private:
  TileRect rect_;
  std::vector<Cell> cells_;
};

}  // namespace isosweep
