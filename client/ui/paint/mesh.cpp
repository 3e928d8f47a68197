#include "client/ui/paint/mesh.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace isosweep::ui {
namespace {

class MeshBuilder {
 public:
  // With that many steps, a corner strays from its circle by less than a third of a pixel.
  MeshBuilder(Rect rect, float radius)
      : rect_(rect), radius_(radius), steps_(std::clamp(static_cast<int>(std::ceil(std::sqrt(radius))), 1, 12)) {}

  // Distances are outwards from the edge of the box.
  void fill(float distance, gfx::Color color) {
    if (color.alpha == 0) return;
    const auto points = contour(distance);
    // Horizontal bands between the two sides, which a software renderer fills faster than a fan's slivers.
    const std::size_t half = points.size() / 2;
    for (std::size_t i = 0; i + 1 < half; ++i) {
      quad({points[i], color}, {points[i + 1], color}, {points[points.size() - 2 - i], color},
           {points[points.size() - 1 - i], color});
    }
  }

  void ring(float inner, gfx::Color inner_color, float outer, gfx::Color outer_color) {
    if (outer <= inner || (inner_color.alpha == 0 && outer_color.alpha == 0)) return;
    const auto inside = contour(inner);
    const auto outside = contour(outer);
    for (std::size_t i = 0; i < inside.size(); ++i) {
      const std::size_t next = (i + 1) % inside.size();
      quad({inside[i], inner_color}, {outside[i], outer_color}, {outside[next], outer_color},
           {inside[next], inner_color});
    }
  }

  std::vector<gfx::Vertex> take() { return std::move(vertices_); }

 private:
  // Clockwise from the top of the top right corner.
  [[nodiscard]] std::vector<Point> contour(float distance) const {
    distance = std::max(distance, -std::min(rect_.width, rect_.height) / 2);
    const float radius = std::max(0.F, radius_ + distance);
    const Rect core = rect_.grown(distance - radius);
    const std::array<Point, 4> centres{
        {{core.right(), core.y}, {core.right(), core.bottom()}, {core.x, core.bottom()}, {core.x, core.y}}};
    std::vector<Point> points;
    float quarter = -1;
    for (const Point centre : centres) {
      for (int step = 0; step <= steps_; ++step) {
        const float angle =
            (quarter + static_cast<float>(step) / static_cast<float>(steps_)) * std::numbers::pi_v<float> / 2;
        points.push_back({centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)});
      }
      ++quarter;
    }
    return points;
  }

  void quad(gfx::Vertex a, gfx::Vertex b, gfx::Vertex c, gfx::Vertex d) {
    vertices_.insert(vertices_.end(), {a, b, c, a, c, d});
  }

  Rect rect_;
  float radius_;
  int steps_;
  std::vector<gfx::Vertex> vertices_;
};

void build_blurred(MeshBuilder& mesh, const DrawBox& box) {
  constexpr std::array<float, 5> strength{1, 0.84F, 0.5F, 0.16F, 0};
  mesh.fill(-box.blur, box.fill);
  for (std::size_t band = 0; band + 1 < strength.size(); ++band) {
    const float inner = box.blur * (static_cast<float>(band) / 2 - 1);
    mesh.ring(inner, box.fill.faded(strength[band]), inner + box.blur / 2, box.fill.faded(strength[band + 1]));
  }
}

Point outward_normal(Point from, Point to) {
  const float length = std::max(std::hypot(to.x - from.x, to.y - from.y), 1e-6F);
  return {(to.y - from.y) / length, (from.x - to.x) / length};
}

}  // namespace

std::vector<gfx::Vertex> mesh_of(const DrawPolygon& polygon) {
  const auto& corners = polygon.corners;
  const std::size_t count = corners.size();
  std::vector<gfx::Vertex> vertices;
  for (std::size_t i = 1; i + 1 < count; ++i) {
    for (const Point corner : {corners[0], corners[i], corners[i + 1]}) vertices.push_back({corner, polygon.fill});
  }
  // The fringe lies wholly outside, so polygons that share an edge leave no seam.
  for (std::size_t i = 0; i < count; ++i) {
    const Point from = corners[i];
    const Point to = corners[(i + 1) % count];
    const Point out = outward_normal(from, to);
    const gfx::Vertex from_outside{{from.x + out.x, from.y + out.y}, polygon.fill.faded(0)};
    const gfx::Vertex to_outside{{to.x + out.x, to.y + out.y}, polygon.fill.faded(0)};
    vertices.insert(
        vertices.end(),
        {{from, polygon.fill}, from_outside, to_outside, {from, polygon.fill}, to_outside, {to, polygon.fill}});
  }
  return vertices;
}

std::vector<gfx::Vertex> mesh_of(const DrawBox& box) {
  if (box.rect.empty()) return {};
  const float radius = std::clamp(box.radius, 0.F, std::min(box.rect.width, box.rect.height) / 2);
  MeshBuilder mesh(box.rect, radius);
  if (box.blur > 0) {
    build_blurred(mesh, box);
    return mesh.take();
  }
  const float fringe = radius > 0 ? 0.5F : 0;
  mesh.fill(-fringe, box.fill);
  if (box.border_width == 0 || box.border.alpha < 255) mesh.ring(-fringe, box.fill, fringe, box.fill.faded(0));
  if (box.border_width > 0) {
    mesh.ring(-box.border_width - fringe, box.border.faded(0), -box.border_width + fringe, box.border);
    mesh.ring(-box.border_width + fringe, box.border, -fringe, box.border);
    mesh.ring(-fringe, box.border, fringe, box.border.faded(0));
  }
  return mesh.take();
}

}  // namespace isosweep::ui
