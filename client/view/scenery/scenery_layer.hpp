#pragma once

#include <map>
#include <utility>

#include "client/view/board_frame.hpp"
#include "client/view/paint/atlas.hpp"
#include "client/view/scenery/ground_layer.hpp"
#include "client/view/scenery/prop_batch.hpp"
#include "client/view/scenery/village.hpp"

namespace isosweep::view {

// The island that the board lies on, and the life on it.
class SceneryLayer {
 public:
  static constexpr double atlas_side = 800;

  static bool shows_life(const BoardFrame& frame);

  // Goes under the tiles or a map, on an area that is filled with the deep sea.
  void draw(gfx::Surface& surface, const BoardFrame& frame, const Land& land, const Lens& lens, ScreenRect area);

 private:
  void draw_life(gfx::Surface& surface, const BoardFrame& frame, const Land& land, const Lens& lens, ScreenRect area);
  const Plan& plan_of(const Terrain& terrain, TilePos sector);
  void draw_strips(gfx::Surface& surface, std::span<const gfx::Vertex> strips);

  GroundLayer ground_;
  std::pair<BoardSize, int> planned_for_;  // a board, and its terrain's seed
  std::map<TilePos, Plan> plans_;
  PropBatch props_{atlas_side};
  std::unique_ptr<gfx::Texture> soft_edges_;
};

}  // namespace isosweep::view
