#include "client/view/layers/time_lapse.hpp"

#include "client/view/layers/map_layers.hpp"
#include "client/view/paint/shapes.hpp"

namespace isosweep::view {

void draw_time_lapse(gfx::Surface& surface, const proto::TimeLapse& lapse, double moment, const Palette& palette,
                     ScreenRect area) {
  const BoardSize size{lapse.width, lapse.height};
  if (size.rect().empty() || std::ssize(lapse.sectors) != size.tiles() || std::ssize(lapse.cleared_at) != size.tiles())
    return;
  const bool island = palette.look == Look::island;
  const double rim = 0.035 * std::max(size.width, size.height);
  const double zoom = zoom_to_fit({}, size, {0, 0, 0.82 * area.width, 0.82 * area.height});
  const Lens lens = centred_lens({}, zoom, size, area.centre());

  Shapes ground;
  if (island) {
    ground.fill(lens.outline(size.rect(), 1.6 * rim), palette.scenery.shallows);
    ground.glow(lens.outline(size.rect(), 1.6 * rim), 0.03 * area.height, palette.scenery.shallows);
    ground.fill(lens.outline(size.rect(), rim), palette.scenery.sand);
  }
  ground.fill(lens.outline(size.rect()), palette.distant_top);
  ground.draw(surface);

  // The flash of a new block has died away by the last moment.
  constexpr double flash = 0.06;
  std::vector<gfx::Vertex> vertices;
  for_each_tile(size.rect(), [&](TilePos block) {
    const std::size_t index = size.rect().index(block);
    const world::Sector sector = world::sector_from(lapse.sectors[index]);
    const double age = moment * (1 + flash) - 1.0 * lapse.cleared_at[index] / proto::time_lapse_end;
    if (!sector.cleared || age <= 0) return;
    const gfx::Color color = mix(gfx::white, territory_color(palette, sector), std::min(0.4 + 0.6 * age / flash, 1.0));
    const Quad corners = lens.outline(rect_of(block));
    for (const std::size_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) vertices.push_back({to_gfx(corners[corner]), color});
  });
  surface.draw(vertices, {});
}

}  // namespace isosweep::view
