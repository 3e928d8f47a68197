#include "client/view/paint/emblems.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "proto/limits.hpp"

namespace isosweep::view {
namespace {

// Turns are clockwise, in eighths of a circle.
WorldPoint turned(WorldPoint point, double eighths) {
  const double angle = eighths * std::numbers::pi / 4;
  return {point.x * std::cos(angle) - point.y * std::sin(angle), point.x * std::sin(angle) + point.y * std::cos(angle)};
}

std::vector<WorldPoint> regular_polygon(int corners, double turn, double radius) {
  std::vector<WorldPoint> points(static_cast<std::size_t>(corners));
  for (int corner = 0; WorldPoint & point : points) point = turned({0, -radius}, turn + 8.0 * corner++ / corners);
  return points;
}

std::vector<WorldPoint> upright_bar(double turn) {
  constexpr double half_width = 0.26;
  return {turned({-half_width, -1}, turn), turned({half_width, -1}, turn), turned({half_width, 1}, turn),
          turned({-half_width, 1}, turn)};
}

}  // namespace

std::vector<std::vector<WorldPoint>> player_emblem(int color, WorldPoint centre, double radius) {
  using Emblem = std::vector<std::vector<WorldPoint>>;
  static const std::array<Emblem, proto::player_colors> emblems{Emblem{regular_polygon(12, 0, 0.8)},
                                                                Emblem{regular_polygon(3, 0, 1.1)},
                                                                Emblem{upright_bar(0), upright_bar(2)},
                                                                Emblem{upright_bar(2)},
                                                                Emblem{upright_bar(0)},
                                                                Emblem{upright_bar(1), upright_bar(3)},
                                                                Emblem{regular_polygon(3, 4, 1.1)},
                                                                Emblem{regular_polygon(4, 1, 1.1)},
                                                                Emblem{upright_bar(1)},
                                                                Emblem{regular_polygon(4, 0, 1.05)}};
  Emblem emblem = emblems.at(static_cast<std::size_t>(color) % emblems.size());
  for (auto& polygon : emblem) {
    for (WorldPoint& point : polygon) point = centre + point * radius;
  }
  return emblem;
}

}  // namespace isosweep::view
