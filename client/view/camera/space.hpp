#pragma once

#include <cmath>

#include "client/gfx/rect.hpp"
#include "common/board/geometry.hpp"

namespace isosweep::view {

// A point of one space, which cannot be mistaken for a point of another.
template <typename Space>
struct Point {
  double x = 0;
  double y = 0;

  [[nodiscard]] double length() const { return std::hypot(x, y); }

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
  friend bool operator==(Point, Point) = default;
};

// In tiles; whole numbers are their centres.
using GridPoint = Point<struct GridSpace>;
// The projected board, in pixels at zoom 1.
using WorldPoint = Point<struct WorldSpace>;
// Pixels from the window's top left corner.
using ScreenPoint = Point<struct ScreenSpace>;

inline GridPoint centre_of(TilePos tile) { return {static_cast<double>(tile.x), static_cast<double>(tile.y)}; }
inline GridPoint centre_of(TileRect rect) {
  return {rect.x + (rect.width - 1) / 2.0, rect.y + (rect.height - 1) / 2.0};
}
inline TilePos tile_at(GridPoint point) {
  return {static_cast<int>(std::floor(point.x + 0.5)), static_cast<int>(std::floor(point.y + 0.5))};
}

using ScreenRect = gfx::RectOf<ScreenPoint>;

inline gfx::Point to_gfx(ScreenPoint point) { return gfx::point_at(point.x, point.y); }

}  // namespace isosweep::view
