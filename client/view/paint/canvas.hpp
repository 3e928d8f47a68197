#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "client/gfx/color.hpp"
#include "client/view/camera/space.hpp"

namespace isosweep::view {

// How much of each pixel a character covers, row by row, with no blank border.
struct Glyph {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage{};
};

// All within `radius` of a point, a line or a convex polygon. Lengths are in the world.
struct Figure {
  std::vector<WorldPoint> points;
  double radius = 0;
  double blur = 0;
};

// Paints one sprite with smooth edges, on the processor, so that it looks the same with any graphics driver.
class Canvas {
 public:
  // The world's origin is the top left corner of pixel (0, 0); the canvas reaches `reach` from it each way.
  Canvas(double zoom, WorldPoint reach);

  void fill(const Figure& figure, gfx::Color color) { fill(figure, color, color); }
  // Shades from the figure's top to its bottom.
  void fill(const Figure& figure, gfx::Color top, gfx::Color bottom);
  // On whole pixels, as near to the centre as they allow.
  void stamp(const Glyph& glyph, WorldPoint centre, gfx::Color color);

  // The pixels that were painted on.
  [[nodiscard]] TileRect painted() const { return painted_; }
  [[nodiscard]] gfx::Color pixel(int x, int y) const;

 private:
  void blend(TilePos at, gfx::Color color, double coverage);

  double zoom_;
  TileRect bounds_;
  TileRect painted_;
  std::vector<std::array<float, 4>> premultiplied_;
};

}  // namespace isosweep::view
