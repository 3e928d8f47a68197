#pragma once

#include <algorithm>

// Pixels, from the top left corner.
namespace isosweep::gfx {

struct Point {
  float x = 0;
  float y = 0;

  friend bool operator==(Point, Point) = default;
};

// Of any kind of point, because a board two million pixels wide needs doubles.
template <typename Position>
struct RectOf {
  using Length = decltype(Position::x);

  Length x = 0;
  Length y = 0;
  Length width = 0;
  Length height = 0;

  [[nodiscard]] constexpr Length right() const { return x + width; }
  [[nodiscard]] constexpr Length bottom() const { return y + height; }
  [[nodiscard]] constexpr Position centre() const { return {x + width / 2, y + height / 2}; }
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] constexpr bool contains(Position point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  [[nodiscard]] constexpr bool overlaps(RectOf other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  [[nodiscard]] constexpr RectOf grown(Length margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
  }
  [[nodiscard]] constexpr RectOf moved(Length dx, Length dy) const { return {x + dx, y + dy, width, height}; }

  friend bool operator==(RectOf, RectOf) = default;
};

using Rect = RectOf<Point>;

constexpr Rect intersection(Rect a, Rect b) {
  const float x = std::max(a.x, b.x);
  const float y = std::max(a.y, b.y);
  const Rect shared{x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
  return shared.empty() ? Rect{} : shared;
}

// The smallest rectangle that holds both.
constexpr Rect bounding(Rect a, Rect b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
  return {corner.x, corner.y, std::max(a.right(), b.right()) - corner.x, std::max(a.bottom(), b.bottom()) - corner.y};
}

struct Pixel {
  int x = 0;
  int y = 0;

  friend bool operator==(Pixel, Pixel) = default;
};

using PixelRect = RectOf<Pixel>;

struct PixelSize {
  int width = 0;
  int height = 0;

  [[nodiscard]] constexpr Rect rect() const { return {0, 0, static_cast<float>(width), static_cast<float>(height)}; }

  friend bool operator==(PixelSize, PixelSize) = default;
};

template <typename Number>
constexpr Point point_at(Number x, Number y) {
  return {static_cast<float>(x), static_cast<float>(y)};
}

}  // namespace isosweep::gfx
