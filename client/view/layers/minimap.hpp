#pragma once

#include "client/view/board_frame.hpp"
#include "client/view/layers/map_layers.hpp"
#include "client/view/paint/shapes.hpp"

namespace isosweep::view {

// The whole board in a small area, turned as the view is, with the team and the part that the window shows.
class Minimap {
 public:
  // The surface must clip to the area.
  void draw(gfx::Surface& surface, const BoardFrame& frame, ScreenRect area);
  // Maps between the board and the area.
  static Lens lens_for(const Viewpoint& viewpoint, ScreenRect area);

 private:
  FlatLayer tiles_;
  OverviewLayer overview_;
  Shapes shapes_;
};

}  // namespace isosweep::view
