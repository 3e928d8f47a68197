#pragma once

#include <vector>

#include "client/view/paint/palette.hpp"
#include "client/view/scenery/props.hpp"

// What the painters of props share.
namespace isosweep::view {

using gfx::rgb;

inline constexpr gfx::Color plaster = gfx::rgb(0xfff3dc);
inline constexpr gfx::Color stone = gfx::rgb(0xdcd6cc);
inline constexpr gfx::Color timber = gfx::rgb(0x6e4a32);
inline constexpr gfx::Color glass = gfx::rgb(0x3c4a66);
inline constexpr gfx::Color shade_on_ground = gfx::rgb(0x10303c, 0x6c);

// The sun is low on the left, and what it misses is lit by the blue sky.
inline gfx::Color in_shade(gfx::Color color, double shade) { return mix(color, lit(color, gfx::rgb(0x8c92b8)), shade); }

// A circle that lies on the ground.
Figure disc(WorldPoint centre, double radius, double blur = 0);

struct PropBrush : PropSprites {
  void shadow(WorldPoint from, WorldPoint to, double radius) { body.fill({{from, to}, radius, 2.5}, shade_on_ground); }
};

// Each paints its own props, and nothing for the other's.
void paint_nature(PropBrush& brush, Prop prop);
void paint_building(PropBrush& brush, Prop prop);

}  // namespace isosweep::view
