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
  // All that lies around the board, on an area that is filled with the deep sea.
  void draw_coast(gfx::Surface& surface, const Palette& palette, BoardSize board, const Lens& lens, ScreenRect area);
  // The living part of the board. It comes after draw_coast.
  void draw_grass(gfx::Surface& surface, const Land& land, const Lens& lens, ScreenRect area);

 private:
  void paint_ramps(gfx::Surface& surface);
  void draw_waves(gfx::Surface& surface, const Terrain& terrain, const Lens& lens, ScreenRect area) const;

  SceneryColors colors_{};
  BoardSize board_;
  double zoom_ = 0;
  std::unique_ptr<gfx::Texture> sea_ramp_;
  std::unique_ptr<gfx::Texture> cliff_ramp_;
  std::unique_ptr<gfx::Texture> grass_ramp_;
};

}  // namespace isosweep::view
