#pragma once

#include "client/view/paint/canvas.hpp"

namespace isosweep::view {

// What stands on the land.
enum class Prop : std::uint8_t {
  flowers,
  bush,
  rock,
  sheep,
  crater,
  oak,
  poplar,
  pine,
  blossom,
  maple,
  tuft,  // these four grow in the wilds
  heather,
  mound,
  peak,
  boat,   // from here on they carry a player's colour
  cairn,  // these two stand for a settled flag
  sapling,
  well,
  cottage,
  turned_cottage,
  town_house,
  windmill,  // from here on they are landmarks
  castle,
  chapel,
  lighthouse,  // from here on they are sites
  camp,
  ruin,
  monument,
};
inline constexpr std::size_t prop_count = static_cast<std::size_t>(Prop::monument) + 1;

// Seen from above they are drawn upright all the same, at this scale, which keeps them within their reach.
inline constexpr double top_down_prop_scale = 0.65;

// How far along the grid, in tiles, the ground that it hides can lie from its foot, from whichever side it is seen.
double reach_of(Prop prop);

// The origin is the foot.
struct PropSprites {
  Canvas body;
  Canvas livery;  // goes on top; white, to be tinted
};

PropSprites paint_prop(Prop prop, double zoom);

}  // namespace isosweep::view
