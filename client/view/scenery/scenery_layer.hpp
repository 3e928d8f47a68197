#pragma once

#include <map>

#include "client/view/board_frame.hpp"
#include "client/view/paint/atlas.hpp"
#include "client/view/scenery/ground_layer.hpp"
#include "client/view/scenery/village.hpp"

namespace isosweep::view {

// The island that the board lies on, and the life on it.
class SceneryLayer {
 public:
  static bool shows_life(const BoardFrame& frame);

  // Goes under the tiles, on an area that is filled with the deep sea.
  void draw_island(gfx::Surface& surface, const BoardFrame& frame, const Lens& lens, ScreenRect area);
  // Goes over a map, and under blocks.
  void draw_life(gfx::Surface& surface, const BoardFrame& frame, const Land& land, const Lens& lens, ScreenRect area);

 private:
  struct Shown {
    Placed placed;
    WorldPoint foot;
    int color = 0;
  };

  const Plan& plan_of(BoardSize board, TilePos sector);
  void draw_strips(gfx::Surface& surface, std::span<const gfx::Vertex> strips);
  void draw_props(gfx::Surface& surface, std::vector<Shown> props, const Lens& lens, gfx::Color light);

  GroundLayer ground_;
  BoardSize board_;
  std::map<TilePos, Plan> plans_;
  Atlas atlas_;
  double atlas_zoom_ = 0;
  std::unique_ptr<gfx::Texture> soft_edges_;
};

}  // namespace isosweep::view
