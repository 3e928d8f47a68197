#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/gfx/surface.hpp"
#include "client/ui/geometry.hpp"
#include "client/ui/paint/shape.hpp"
#include "client/ui/text/text_measurer.hpp"

namespace isosweep::ui {

struct DrawBox {
  Rect rect{};
  float radius = 0;
  gfx::Color fill{};
  float border_width = 0;  // inside the rectangle
  gfx::Color border{};
  float blur = 0;  // how far the fill fades to either side of the edge, as in a shadow

  friend bool operator==(const DrawBox&, const DrawBox&) = default;
};

// Convex, with its corners in clockwise order.
struct DrawPolygon {
  std::vector<Point> corners{};
  gfx::Color fill{};

  friend bool operator==(const DrawPolygon&, const DrawPolygon&) = default;
};

// One line. `origin` is its left end, halfway up its capitals.
struct DrawText {
  Point origin{};
  std::string text{};
  Font font{};
  gfx::Color color{};

  friend bool operator==(const DrawText&, const DrawText&) = default;
};

// In the largest square that fits the middle of the rectangle.
struct DrawShape {
  Rect rect{};
  std::shared_ptr<const Shape> shape{};
  gfx::Color color{};

  friend bool operator==(const DrawShape&, const DrawShape&) = default;
};

// Draws in document pixels, within the surface's clip.
using CustomPaint = std::function<void(gfx::Surface& surface, Rect content)>;

struct DrawCustom {
  Rect rect{};
  CustomPaint paint{};

  friend bool operator==(const DrawCustom& a, const DrawCustom& b) { return a.rect == b.rect; }
};

// Holds until the next one.
struct DrawClip {
  std::optional<Rect> rect{};

  friend bool operator==(const DrawClip&, const DrawClip&) = default;
};

using DrawCommand = std::variant<DrawBox, DrawPolygon, DrawText, DrawShape, DrawCustom, DrawClip>;
// Back to front.
using DrawList = std::vector<DrawCommand>;

}  // namespace isosweep::ui
