#include "client/view/renderer.hpp"

#include "client/view/interest.hpp"
#include "client/view/particles.hpp"

namespace isosweep::view {

std::vector<Caption> Renderer::draw(sf::RenderTarget& target, const Scene& scene) {
  drawn_ = fingerprint_of(scene);
  draw_slab(target, scene);
  draw_tiles(target, scene);
  shapes_.clear();
  std::vector<Caption> captions = add_marks(shapes_, scene);
  add_hover(shapes_, scene);
  add_particles(shapes_, scene);
  shapes_.draw(target);
  return captions;
}

Renderer::Fingerprint Renderer::fingerprint_of(const Scene& scene) {
  const world::Revisions& revisions = scene.replica.revisions();
  return {scene.viewpoint.shaken_lens(), &scene.palette,
          std::max({revisions.tiles, revisions.overview, revisions.marks}), scene.hovered, scene.close_overview};
}

// The base that the tiles stand on. Only the part near the window is drawn, because floats would lose the far corners.
void Renderer::draw_slab(sf::RenderTarget& target, const Scene& scene) {
  const Lens lens = scene.viewpoint.shaken_lens();
  const Palette& palette = scene.palette;
  const double thickness = lens.projection.top_down ? 0.3 * scene.rem : std::max(15 * lens.zoom, 0.6 * scene.rem);
  const double shadow_width = 2.2 * scene.rem;
  const TileRect tiles = intersection(lens.tiles_in(scene.viewpoint.window().grown(thickness + 3 * shadow_width)),
                                      scene.viewpoint.board().rect());
  if (tiles.empty()) return;
  const Quad top = lens.outline(tiles, std::max(0.2, 0.1 / lens.zoom));
  const ScreenPoint down{0, thickness};

  shapes_.clear();
  const Quad base{top[0] + down, top[1] + down, top[2] + down, top[3] + down};
  shapes_.glow(base, shadow_width, faded(palette.shadow, 0.3));
  shapes_.glow(base, shadow_width / 3, faded(palette.shadow, 0.4));
  for (std::size_t index = 0; index < top.size(); ++index) {
    // The corners run clockwise, so the edges that face the viewer run leftwards.
    const ScreenPoint from = top[index];
    const ScreenPoint to = top[(index + 1) % top.size()];
    if (to.x >= from.x) continue;
    const ScreenPoint overlap{0, -1};
    shapes_.fill(std::array{from + overlap, to + overlap, to + down, from + down},
                 to.y < from.y ? palette.slab_left : palette.slab_right);
  }
  shapes_.fill(top, palette.grout);
  shapes_.stroke(top, 1.2, mix(palette.slab_left, palette.block_edge, 0.2));
  shapes_.draw(target);
}

void Renderer::draw_tiles(sf::RenderTarget& target, const Scene& scene) {
  const Viewpoint& viewpoint = scene.viewpoint;
  const Lens lens = viewpoint.shaken_lens();
  switch (viewpoint.detail()) {
    case Detail::blocks:
      return blocks_.draw(target, scene.replica, lens, viewpoint.window(), scene.palette, scene.now);
    case Detail::flat:
      return flat_.draw(target, scene.replica, lens, viewpoint.visible(), scene.palette);
    case Detail::overview:
      if (const auto whole = whole_overview(viewpoint.board())) {
        whole_overview_.draw(target, scene.replica, lens, *whole, scene.palette);
      }
      if (scene.close_overview) close_overview_.draw(target, scene.replica, lens, *scene.close_overview, scene.palette);
  }
}

}  // namespace isosweep::view
