#pragma once

#include <vector>

#include "client/view/camera/projection.hpp"
#include "client/view/paint/atlas.hpp"
#include "client/view/scenery/village.hpp"

namespace isosweep::view {

// Draws props back to front, from sprites that it paints as they are first needed.
class PropBatch {
 public:
  // `side` is that of a square, in the world, that has room for every kind that will be added.
  explicit PropBatch(double side) : side_(side) {}

  void add(const Placed& placed, gfx::Color light, gfx::Color livery) { props_.push_back({placed, {}, light, livery}); }
  // They stand where the lens has them, and are as large as at `zoom`. It then starts afresh.
  void draw(gfx::Surface& surface, const Lens& lens, double zoom);

 private:
  struct Shown {
    Placed placed;
    WorldPoint foot;
    gfx::Color light;
    gfx::Color livery;
  };

  double side_;
  std::vector<Shown> props_;
  Atlas atlas_;
  double atlas_zoom_ = 0;
};

}  // namespace isosweep::view
