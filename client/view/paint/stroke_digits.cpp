#include "client/view/paint/stroke_digits.hpp"

#include <numbers>

namespace isosweep::view {
namespace {

// The middle of a pen's line, in a box from (0, 0) to (6, 10).
using PenPath = std::vector<WorldPoint>;
constexpr double pen_radius = 1.05;

// Adds part of an ellipse. The angles are in degrees, clockwise from the right.
PenPath with_arc(PenPath path, WorldPoint centre, WorldPoint radii, double from, double to) {
  constexpr int steps = 14;
  for (int step = 0; step <= steps; ++step) {
    const double angle = (from + (to - from) * step / steps) * std::numbers::pi / 180;
    path.push_back({centre.x + radii.x * std::cos(angle), centre.y + radii.y * std::sin(angle)});
  }
  return path;
}

std::vector<PenPath> pen_paths(char digit) {
  switch (digit) {
    case '1':
      return {PenPath{{1, 1.8}, {3.8, 0}, {3.8, 10}}};
    case '2':
      return {with_arc({{6, 10}, {0.2, 10}}, {3, 2.7}, {2.8, 2.7}, 40, -170)};
    case '3':
      return {with_arc({}, {2.9, 2.4}, {2.7, 2.4}, -155, 90), with_arc({}, {2.9, 7.4}, {3, 2.6}, -90, 155)};
    case '4':
      return {PenPath{{4.8, 10}, {4.8, 0}, {-0.2, 7.3}, {6.4, 7.3}}};
    case '5':
      return {with_arc({{5.5, 0}, {0.9, 0}}, {2.9, 6.9}, {3, 3.1}, -140, 150)};
    case '6':
      return {with_arc({}, {3, 6.9}, {3, 3.1}, 0, 360), with_arc({}, {4, 6.4}, {4, 6.4}, 180, 282)};
    case '7':
      return {PenPath{{0, 0}, {6, 0}, {1.8, 10}}};
    case '8':
      return {with_arc({}, {3, 2.3}, {2.6, 2.3}, 0, 360), with_arc({}, {3, 7.3}, {3, 2.7}, 0, 360)};
    default:
      return {with_arc({{3, 6.4}}, {3, 2.4}, {2.6, 2.4}, 65, -170), PenPath{{3, 9.9}, {3, 10}}};
  }
}

}  // namespace

Glyph stroke_digit(char digit, double height) {
  Canvas canvas(height / (10 + 2 * pen_radius), {8, 13});
  // So that the ink starts on a whole pixel.
  const WorldPoint down{0, pen_radius};
  for (const PenPath& path : pen_paths(digit)) {
    for (std::size_t next = 1; next < path.size(); ++next)
      canvas.fill({{path[next - 1] + down, path[next] + down}, pen_radius}, gfx::white);
  }
  Glyph glyph{canvas.painted().width, canvas.painted().height};
  for_each_tile(canvas.painted(), [&](TilePos at) { glyph.coverage.push_back(canvas.pixel(at.x, at.y).alpha); });
  return glyph;
}

}  // namespace isosweep::view
