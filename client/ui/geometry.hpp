#pragma once

#include <algorithm>

// Pixels, from the top left corner of the document.
namespace isosweep::ui {

struct Point {
  float x = 0;
  float y = 0;

  friend bool operator==(Point, Point) = default;
};

struct Size {
  float width = 0;
  float height = 0;

  friend bool operator==(Size, Size) = default;
};

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  [[nodiscard]] constexpr float right() const { return x + width; }
  [[nodiscard]] constexpr float bottom() const { return y + height; }
  [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] constexpr bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  [[nodiscard]] constexpr Rect grown(float margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
  }
  [[nodiscard]] constexpr Rect moved(float dx, float dy) const { return {x + dx, y + dy, width, height}; }

  friend bool operator==(Rect, Rect) = default;
};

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

}  // namespace isosweep::ui
