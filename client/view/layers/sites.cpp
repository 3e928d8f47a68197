#include "client/view/layers/sites.hpp"

#include <algorithm>

#include "client/world/sectors.hpp"

namespace isosweep::view {
namespace {

Prop prop_of(const proto::SiteInfo& site) {
  if (site.kind == SiteKind::ruin) return site.cleared ? Prop::monument : Prop::ruin;
  return site.kind == SiteKind::camp ? Prop::camp : Prop::lighthouse;
}

}  // namespace

double site_zoom(const BoardFrame& frame) {
  const double zoom = frame.viewpoint.zoom();
  return std::max(1.2 * zoom, std::min(5.5 * zoom, 0.03 * frame.rem));
}

GridPoint site_place(const BoardFrame& frame, const proto::SiteInfo& site) {
  return centre_of(world::tiles_of_sector(frame.viewpoint.board(), site.sector));
}

bool site_stands(const BoardFrame& frame, const proto::SiteInfo& site) {
  if (frame.viewpoint.detail() != Detail::blocks) return site_zoom(frame) >= least_site_zoom;
  if (frame.palette.look == Look::plain || frame.bare) return false;
  constexpr int reach = 5;
  const VisibleArea around = frame.replica.area(rect_of(tile_at(site_place(frame, site))).grown(reach));
  return site.cleared || around == VisibleArea(around.rect());
}

void draw_sites(gfx::Surface& surface, PropBatch& props, const BoardFrame& frame) {
  const Lens lens = frame.viewpoint.shaken_lens();
  const ScreenRect near = frame.viewpoint.window().grown(tile_height * reach_of(Prop::lighthouse) * site_zoom(frame));
  const world::Sectors sectors(frame.replica.entities(), false);
  for (const auto& [sector, site] : frame.replica.island().sites) {
    const GridPoint at = site_place(frame, site);
    if (!near.contains(lens.to_screen(at)) || !site_stands(frame, site)) continue;
    props.add({prop_of(site), at}, gfx::white,
              site.cleared ? player_color(sectors.at(tile_at(at)).color) : gfx::rgb(0xe0483c));
  }
  props.draw(surface, lens, site_zoom(frame));
}

}  // namespace isosweep::view
