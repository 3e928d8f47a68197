#pragma once

#include "client/view/map_layers.hpp"
#include "client/view/scene.hpp"
#include "client/view/shapes.hpp"

namespace isosweep::view {

// The whole board in a small area, turned as the view is, with the team and the part that the window shows.
class Minimap {
 public:
  // The target must clip to the area.
  void draw(sf::RenderTarget& target, const Scene& scene, ScreenRect area);
  // Maps between the board and the area.
  static Lens lens_for(const Viewpoint& viewpoint, ScreenRect area);

 private:
  FlatLayer tiles_;
  OverviewLayer overview_;
  Shapes shapes_;
};

}  // namespace isosweep::view
