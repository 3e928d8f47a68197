#include "client/ui/paint/shape.hpp"

#include <cmath>
#include <numbers>

#include "client/ui/style/style.hpp"
#include "client/ui/style/words.hpp"

namespace isosweep::ui {
namespace {

constexpr float shape_grid = 24;
constexpr float pen_radius = 1;

void add_curve(std::vector<Point>& points, Point control, Point end) {
  constexpr int steps = 8;
  const Point start = points.back();
  for (int step = 1; step <= steps; ++step) {
    const float t = static_cast<float>(step) / steps;
    const float u = 1 - t;
    points.push_back({u * u * start.x + 2 * u * t * control.x + t * t * end.x,
                      u * u * start.y + 2 * u * t * control.y + t * t * end.y});
  }
}

Shape::Stroke circle_stroke(Point centre, float radius) {
  constexpr int steps = 32;
  Shape::Stroke stroke;
  for (int step = 0; step <= steps; ++step) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(step) / steps;
    stroke.points.push_back({centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)});
  }
  return stroke;
}

float distance_to_segment(Point point, Point a, Point b) {
  const Point along{b.x - a.x, b.y - a.y};
  const float square = along.x * along.x + along.y * along.y;
  const float t =
      square == 0 ? 0 : std::clamp(((point.x - a.x) * along.x + (point.y - a.y) * along.y) / square, 0.F, 1.F);
  return std::hypot(point.x - a.x - t * along.x, point.y - a.y - t * along.y);
}

float distance_to_stroke(Point point, const Shape::Stroke& stroke) {
  float nearest = shape_grid;
  bool inside = false;
  Point previous = stroke.filled ? stroke.points.back() : stroke.points.front();
  for (const Point next : stroke.points) {
    nearest = std::min(nearest, distance_to_segment(point, previous, next));
    if ((previous.y > point.y) != (next.y > point.y) &&
        point.x < previous.x + (next.x - previous.x) * (point.y - previous.y) / (next.y - previous.y)) {
      inside = !inside;
    }
    previous = next;
  }
  return stroke.filled && inside ? -nearest : nearest;
}

}  // namespace

Shape parse_shape(std::string_view source) {
  Shape shape{std::string(source), {}};
  const auto words = pieces(source);
  std::size_t next = 0;
  const auto number = [&] {
    if (next == words.size()) throw StyleError("the shape ends in mid-command");
    return parse_number(words[next++]);
  };
  const auto point = [&] { return Point{number(), number()}; };
  const auto stroke = [&]() -> Shape::Stroke& {
    if (shape.strokes.empty()) throw StyleError("a shape starts with M or O");
    return shape.strokes.back();
  };
  std::string_view command;
  while (next < words.size()) {
    if (words[next].front() >= 'A') command = words[next++];
    if (command == "M") {
      shape.strokes.push_back({{point()}});
      command = "L";
    } else if (command == "L") {
      stroke().points.push_back(point());
    } else if (command == "Q") {
      const Point control = point();
      add_curve(stroke().points, control, point());
    } else if (command == "O") {
      const Point centre = point();
      shape.strokes.push_back(circle_stroke(centre, number()));
    } else if (command == "Z") {
      stroke().points.push_back(stroke().points.front());
      command = {};
    } else if (command == "F") {
      stroke().filled = true;
      command = {};
    } else {
      throw StyleError("a shape's commands are M, L, Q, O, Z and F");
    }
  }
  return shape;
}

std::vector<std::uint8_t> rasterise(const Shape& shape, int side) {
  const float scale = static_cast<float>(side) / shape_grid;
  std::vector<std::uint8_t> coverage;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Point point{(static_cast<float>(x) + 0.5F) / scale, (static_cast<float>(y) + 0.5F) / scale};
      float distance = shape_grid;
      for (const auto& stroke : shape.strokes) distance = std::min(distance, distance_to_stroke(point, stroke));
      coverage.push_back(static_cast<std::uint8_t>(255 * std::clamp((pen_radius - distance) * scale + 0.5F, 0.F, 1.F)));
    }
  }
  return coverage;
}

}  // namespace isosweep::ui
