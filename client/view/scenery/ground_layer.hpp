#pragma once

#include "client/view/paint/palette.hpp"
#include "client/view/scenery/land.hpp"
#include "client/view/scenery/terrain.hpp"

namespace isosweep::view {

// From farther away, sectors are only patches of colour.
inline constexpr double min_life_zoom = 0.06;

// Sea, cliffs, grass and rivers. Each is a coarse mesh whose texture coordinates are the terrain's fields, and whose
// texture is a ramp of colours. So shores come out as smooth, sharp curves at any zoom, with no shader.
class GroundLayer {
 public:
  // The sea and the cliffs, on an area that is filled with the deep sea.
  void draw_coast(gfx::Surface& surface, const Palette& palette, const Terrain& terrain, const Lens& lens,
                  ScreenRect area);
  // All that lies on top of the cliffs: grass, and the wilds where nothing is settled. It comes after draw_coast.
  void draw_ground(gfx::Surface& surface, const Terrain& terrain, const Land& land, bool all_settled, const Lens& lens,
                   ScreenRect area);

 private:
  void paint_ramps(gfx::Surface& surface);
  void draw_waves(gfx::Surface& surface, const Terrain& terrain, const Lens& lens, ScreenRect area) const;

  SceneryColors colors_{};
  double unit_ = 0;
  double zoom_ = 0;
  std::unique_ptr<gfx::Texture> sea_ramp_;
  std::unique_ptr<gfx::Texture> cliff_ramp_;
  std::unique_ptr<gfx::Texture> grass_ramp_;
  std::unique_ptr<gfx::Texture> wild_ramp_;
  std::unique_ptr<gfx::Texture> river_ramp_;
};

}  // namespace isosweep::view
