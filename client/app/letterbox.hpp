#pragma once

#include "client/gfx/surface.hpp"

namespace isosweep::app {

// Shows a picture in a band of the window, with black above and below.
class Letterbox {
 public:
  // A surface of the band's size. Throws std::runtime_error where the driver cannot draw off screen.
  gfx::Surface& begin(gfx::Surface& window, gfx::Rect band);
  void show(gfx::Surface& window, gfx::Rect band);

 private:
  std::unique_ptr<gfx::Offscreen> canvas_;
};

}  // namespace isosweep::app
