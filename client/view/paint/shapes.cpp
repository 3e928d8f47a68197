#include "client/view/paint/shapes.hpp"

#include <numbers>

#include "client/view/paint/palette.hpp"

namespace isosweep::view {
namespace {

// Each edge moves outwards by `distance`, whichever way round the corners run.
std::vector<ScreenPoint> expanded(Polygon polygon, double distance) {
  const std::size_t count = polygon.size();
  const ScreenPoint first = polygon[1] - polygon[0];
  const ScreenPoint second = polygon[2] - polygon[1];
  const double winding = first.x * second.y > first.y * second.x ? 1 : -1;
  const auto normal = [&](std::size_t edge) {
    const ScreenPoint along = polygon[(edge + 1) % count] - polygon[edge % count];
    return ScreenPoint{along.y, -along.x} * (winding / std::max(along.length(), 1e-9));
  };
  std::vector<ScreenPoint> corners;
  corners.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    const ScreenPoint before = normal(index + count - 1);
    const ScreenPoint after = normal(index);
    const double mitre = 1 / std::max(1 + before.x * after.x + before.y * after.y, 0.2);
    corners.push_back(polygon[index] + (before + after) * (distance * mitre));
  }
  return corners;
}

}  // namespace

void Shapes::fill(Polygon polygon, gfx::Color color) {
  const std::vector<ScreenPoint> solid = expanded(polygon, -0.5);
  for (std::size_t index = 2; index < solid.size(); ++index) {
    for (const ScreenPoint point : {solid[0], solid[index - 1], solid[index]}) add(point, color);
  }
  glow(solid, 1, color);
}

void Shapes::stroke(Polygon polygon, double width, gfx::Color color) {
  const double half = std::max(width - 1, 0.0) / 2;
  const std::vector<ScreenPoint> inner = expanded(polygon, -half);
  const std::vector<ScreenPoint> outer = expanded(polygon, half);
  glow(inner, -1, color);
  band(inner, color, outer, color);
  glow(outer, 1, color);
}

void Shapes::glow(Polygon polygon, double width, gfx::Color color) {
  band(polygon, color, expanded(polygon, width), faded(color, 0));
}

void Shapes::band(Polygon inner, gfx::Color inner_color, Polygon outer, gfx::Color outer_color) {
  for (std::size_t index = 0; index < inner.size(); ++index) {
    const std::size_t next = (index + 1) % inner.size();
    add(inner[index], inner_color);
    add(outer[index], outer_color);
    add(outer[next], outer_color);
    add(inner[index], inner_color);
    add(outer[next], outer_color);
    add(inner[next], inner_color);
  }
}

void Shapes::add(ScreenPoint point, gfx::Color color) { vertices_.push_back({to_gfx(point), color}); }

std::vector<ScreenPoint> ellipse(ScreenPoint centre, double across, double down) {
  const int count = std::clamp(static_cast<int>(6 * std::sqrt(across)), 10, 72);
  std::vector<ScreenPoint> points;
  points.reserve(static_cast<std::size_t>(count));
  for (int index = 0; index < count; ++index) {
    const double angle = 2 * std::numbers::pi * index / count;
    points.push_back(centre + ScreenPoint{across * std::cos(angle), down * std::sin(angle)});
  }
  return points;
}

}  // namespace isosweep::view
