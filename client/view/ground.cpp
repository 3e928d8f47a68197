#include "client/view/ground.hpp"

#include <utility>

#include "client/view/interest.hpp"

namespace isosweep::view {

namespace {

struct Slab {
  double thickness;
  double shadow_width;
  TileRect tiles;  // only those near the window, because floats would lose the far corners
};

Slab slab_of(const Scene& scene) {
  const Lens lens = scene.viewpoint.shaken_lens();
  const double thickness = lens.projection.top_down ? 0.3 * scene.rem : std::max(15 * lens.zoom, 0.6 * scene.rem);
  const double shadow_width = 2.2 * scene.rem;
  const TileRect near = lens.tiles_in(scene.viewpoint.window().grown(thickness + 3 * shadow_width));
  return {thickness, shadow_width, intersection(near, scene.viewpoint.board().rect())};
}

}  // namespace

void Ground::draw(sf::RenderTarget& target, const Scene& scene) {
  const Fingerprint current = fingerprint_of(scene);
  const bool still = std::exchange(drawn_, current) == current;
  if (still && pictured_ != current && take_picture(scene)) pictured_ = current;
  if (pictured_ == current) return copy_picture(target, scene);
  draw_slab(target, scene);
  draw_tiles(target, scene);
}

Ground::Fingerprint Ground::fingerprint_of(const Scene& scene) {
  const world::Revisions& revisions = scene.replica.revisions();
  const Viewpoint& viewpoint = scene.viewpoint;
  return {viewpoint.shaken_lens(),
          viewpoint.window(),
          scene.rem,
          &scene.palette,
          viewpoint.detail() == Detail::overview ? revisions.overview : revisions.tiles,
          scene.close_overview};
}

bool Ground::take_picture(const Scene& scene) {
  const sf::Vector2u size(sf::Vector2(scene.viewpoint.window().width, scene.viewpoint.window().height));
  pictured_ = {};
  if ((!picture_ || picture_->getSize() != size) && !picture_.emplace().create(size.x, size.y)) {
    picture_.reset();
    return false;
  }
  picture_->clear(scene.backdrop);
  draw_slab(*picture_, scene);
  draw_tiles(*picture_, scene);
  picture_->display();
  return true;
}

// Every pixel costs under software rendering, so the bare backdrop around the slab is left out.
void Ground::copy_picture(sf::RenderTarget& target, const Scene& scene) const {
  const Lens lens = scene.viewpoint.shaken_lens();
  const Slab slab = slab_of(scene);
  const double margin = 0.3 + (slab.thickness + slab.shadow_width) / (0.85 * tile_height * lens.zoom);
  std::vector<sf::Vertex> corners;
  for (const ScreenPoint corner : lens.outline(slab.tiles, margin)) {
    const sf::Vector2f at(sf::Vector2(std::round(corner.x), std::round(corner.y)));
    corners.emplace_back(at, at);
  }
  target.draw(corners.data(), corners.size(), sf::TriangleFan, {sf::BlendNone, {}, &picture_->getTexture(), nullptr});
}

void Ground::draw_slab(sf::RenderTarget& target, const Scene& scene) {
  const Lens lens = scene.viewpoint.shaken_lens();
  const Palette& palette = scene.palette;
  const auto [thickness, shadow_width, tiles] = slab_of(scene);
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

void Ground::draw_tiles(sf::RenderTarget& target, const Scene& scene) {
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
