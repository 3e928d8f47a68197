#include "client/view/paint/canvas.hpp"

#include <limits>

#include "client/view/paint/palette.hpp"

namespace isosweep::view {
namespace {

// Negative inside.
double signed_distance(const std::vector<WorldPoint>& corners, WorldPoint point) {
  double nearest = std::numeric_limits<double>::max();
  std::size_t edges_on_left = 0;
  WorldPoint from = corners.back();
  for (const WorldPoint to : corners) {
    const WorldPoint edge = to - from;
    const WorldPoint offset = point - from;
    const double squared_length = std::max(edge.x * edge.x + edge.y * edge.y, 1e-9);
    const WorldPoint gap =
        offset - edge * std::clamp((offset.x * edge.x + offset.y * edge.y) / squared_length, 0.0, 1.0);
    nearest = std::min(nearest, gap.x * gap.x + gap.y * gap.y);
    if (edge.x * offset.y > edge.y * offset.x) ++edges_on_left;
    from = to;
  }
  const bool inside = corners.size() > 2 && edges_on_left % corners.size() == 0;
  return inside ? -std::sqrt(nearest) : std::sqrt(nearest);
}

TileRect pixels_around(const Figure& figure, double zoom) {
  TileRect pixels;
  for (const WorldPoint point : figure.points)
    pixels = bounding(pixels, rect_of(tile_at({point.x * zoom, point.y * zoom})));
  return pixels.grown(static_cast<int>((figure.radius + figure.blur) * zoom) + 2);
}

}  // namespace

Canvas::Canvas(double zoom, WorldPoint reach) : zoom_(zoom) {
  const int across = static_cast<int>(reach.x * zoom) + 2;
  const int down = static_cast<int>(reach.y * zoom) + 2;
  bounds_ = {-across, -down, 2 * across, 2 * down};
  premultiplied_.resize(static_cast<std::size_t>(bounds_.area()));
}

void Canvas::fill(const Figure& figure, gfx::Color top, gfx::Color bottom) {
  const TileRect pixels = intersection(pixels_around(figure, zoom_), bounds_);
  const double edge_width = std::max(1 / zoom_, 2 * figure.blur);
  for (int y = pixels.y; y < pixels.bottom(); ++y) {
    const gfx::Color color = mix(top, bottom, (y - pixels.y + 0.5) / pixels.height);
    for (int x = pixels.x; x < pixels.right(); ++x) {
      const double distance = signed_distance(figure.points, {(x + 0.5) / zoom_, (y + 0.5) / zoom_}) - figure.radius;
      const double coverage = std::clamp(0.5 - distance / edge_width, 0.0, 1.0);
      blend({x, y}, color, figure.blur > 0 ? coverage * coverage * (3 - 2 * coverage) : coverage);
    }
  }
}

void Canvas::stamp(const Glyph& glyph, WorldPoint centre, gfx::Color color) {
  const TilePos corner = tile_at({centre.x * zoom_ - glyph.width / 2.0, centre.y * zoom_ - glyph.height / 2.0});
  const TileRect pixels{corner.x, corner.y, glyph.width, glyph.height};
  for_each_tile(intersection(pixels, bounds_),
                [&](TilePos at) { blend(at, color, glyph.coverage[pixels.index(at)] / 255.0); });
}

gfx::Color Canvas::pixel(int x, int y) const {
  if (!painted_.contains({x, y})) return gfx::Color{};
  const auto [red, green, blue, alpha] = premultiplied_[bounds_.index({x, y})];
  if (alpha <= 0) return gfx::Color{};
  const auto byte = [](float value) { return static_cast<std::uint8_t>(std::min(value + 0.5F, 255.0F)); };
  return {byte(red / alpha), byte(green / alpha), byte(blue / alpha), byte(alpha * 255)};
}

void Canvas::blend(TilePos at, gfx::Color color, double coverage) {
  const auto alpha = static_cast<float>(coverage * color.alpha / 255);
  if (alpha < 0.004F) return;
  if (!painted_.contains(at)) painted_ = bounding(painted_, rect_of(at));
  const std::array<float, 4> source{static_cast<float>(color.red), static_cast<float>(color.green),
                                    static_cast<float>(color.blue), 1};
  auto& target = premultiplied_[bounds_.index(at)];
  for (std::size_t channel = 0; channel < target.size(); ++channel) {
    target[channel] += (source[channel] - target[channel]) * alpha;
  }
}

}  // namespace isosweep::view
