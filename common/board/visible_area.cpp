#include "common/board/visible_area.hpp"

#include <stdexcept>

namespace isosweep {

VisibleArea VisibleArea::from_rows(const std::vector<std::string>& rows) {
  const std::size_t width = rows.empty() ? 0 : rows.front().size();
  for (const auto& row : rows) {
    if (row.size() != width) throw std::invalid_argument("The rows differ in length.");
  }
  VisibleArea area({0, 0, static_cast<int>(width), static_cast<int>(rows.size())});
  for_each_tile(area.rect(), [&](TilePos tile) {
    const auto cell = cell_from_symbol(rows[tile.y][tile.x]);
    if (!cell) throw std::invalid_argument("Row " + std::to_string(tile.y + 1) + " has an unknown cell.");
    area[tile] = *cell;
  });
  return area;
}

std::vector<std::string> VisibleArea::rows() const {
  std::vector<std::string> result(static_cast<std::size_t>(rect_.height));
  for_each_tile(rect_, [&](TilePos tile) { result[tile.y - rect_.y] += to_symbol((*this)[tile]); });
  return result;
}

bool VisibleArea::touches_cover(TilePos tile) const {
  bool found = false;
  for_each_tile(intersection(rect_of(tile).grown(1), rect_),
                [&](TilePos other) { found = found || (*this)[other] == Cell::covered; });
  return found;
}

bool VisibleArea::has_lantern_in_play() const {
  bool found = false;
  for_each_tile(rect_, [&](TilePos tile) { found = found || (is_lantern((*this)[tile]) && touches_cover(tile)); });
  return found;
}

}  // namespace isosweep
