#pragma once

#include "client/view/board_frame.hpp"
#include "client/view/scenery/prop_batch.hpp"

// An island's sites. From afar they are drawn larger than life, and so over the board's picture.
namespace isosweep::view {

inline gfx::Color site_color() { return gfx::rgb(0xffd24a); }

// The zoom at which sites are drawn. Below the first they have no names, and below the second they are left out.
double site_zoom(const BoardFrame& frame);
inline constexpr double least_named_site_zoom = 0.3;
inline constexpr double least_site_zoom = 0.12;

GridPoint site_place(const BoardFrame& frame, const proto::SiteInfo& site);
// It makes way while the tiles around it are being played.
bool site_stands(const BoardFrame& frame, const proto::SiteInfo& site);

void draw_sites(gfx::Surface& surface, PropBatch& props, const BoardFrame& frame);

}  // namespace isosweep::view
