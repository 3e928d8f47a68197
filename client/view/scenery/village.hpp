#pragma once

#include <vector>

#include "client/view/scenery/land.hpp"
#include "client/view/scenery/props.hpp"
#include "client/view/scenery/terrain.hpp"

namespace isosweep::view {

struct Placed {
  Prop prop = Prop::bush;
  GridPoint at{};
  double scale = 1;
  int color = 0;  // of its livery

  friend bool operator==(const Placed&, const Placed&) = default;
};

// A piece of road, or a row of a field.
struct Strip {
  GridPoint from;
  GridPoint to;
  double width = 0;
  gfx::Color color;
};

// What one sector holds when it and all around it are alive, which depends on its place alone. Squares off the board
// have one too, for the trees on the coast.
struct Plan {
  std::vector<Placed> props{};  // a village's well, which a perfect sector has its landmark for, and then its houses
  Prop landmark = Prop::windmill;
  std::vector<Strip> strips{};
  std::vector<Placed> wild{};  // what stands there until the play comes near
};

Plan plan_sector(const Terrain& terrain, TilePos sector);

// What of the plan stands now, scaled by how far it has grown, with the sector's craters and settled flags.
std::vector<Placed> standing_props(const Plan& plan, TilePos sector, const Land& land, const world::Replica& replica);

}  // namespace isosweep::view
