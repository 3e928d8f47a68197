#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <span>
#include <vector>

#include "client/view/space.hpp"

namespace isosweep::view {

using Polygon = std::span<const ScreenPoint>;

// A batch of convex polygons. Their edges fade over one pixel, so they are smooth without multisampling.
class Shapes {
 public:
  void fill(Polygon polygon, sf::Color color);
  void stroke(Polygon polygon, double width, sf::Color color);
  // Fades outwards from the edge, and leaves the inside alone.
  void glow(Polygon polygon, double width, sf::Color color);

  void clear() { vertices_.clear(); }
  void draw(sf::RenderTarget& target) const { target.draw(vertices_.data(), vertices_.size(), sf::Triangles); }

 private:
  void band(Polygon inner, sf::Color inner_color, Polygon outer, sf::Color outer_color);
  void add(ScreenPoint point, sf::Color color);

  std::vector<sf::Vertex> vertices_;
};

std::vector<ScreenPoint> ellipse(ScreenPoint centre, double across, double down);

}  // namespace isosweep::view
