#pragma once

#include <span>
#include <vector>

#include "client/gfx/surface.hpp"
#include "client/view/camera/space.hpp"

namespace isosweep::view {

using Polygon = std::span<const ScreenPoint>;

// A batch of convex polygons. Their edges fade over one pixel, so they are smooth without multisampling.
class Shapes {
 public:
  void fill(Polygon polygon, gfx::Color color);
  void stroke(Polygon polygon, double width, gfx::Color color);
  // Fades outwards from the edge, and leaves the inside alone.
  void glow(Polygon polygon, double width, gfx::Color color);

  void clear() { vertices_.clear(); }
  void draw(gfx::Surface& surface) const { surface.draw(vertices_, {}); }

 private:
  void band(Polygon inner, gfx::Color inner_color, Polygon outer, gfx::Color outer_color);
  void add(ScreenPoint point, gfx::Color color);

  std::vector<gfx::Vertex> vertices_;
};

std::vector<ScreenPoint> ellipse(ScreenPoint centre, double across, double down);

}  // namespace isosweep::view
