#include "client/view/board_layer.hpp"

#include <utility>

#include "client/view/interest.hpp"

namespace isosweep::view {

namespace {

struct Slab {
  double thickness;
  double shadow_width;
  TileRect tiles;  // only those near the window, because floats would lose the far corners
};

Slab slab_of(const BoardFrame& frame) {
  const Lens lens = frame.viewpoint.shaken_lens();
  const double thickness = lens.projection.top_down ? 0.3 * frame.rem : std::max(15 * lens.zoom, 0.6 * frame.rem);
  const double shadow_width = 2.2 * frame.rem;
  const TileRect near = lens.tiles_in(frame.viewpoint.window().grown(thickness + 3 * shadow_width));
  return {thickness, shadow_width, intersection(near, frame.viewpoint.board().rect())};
}

}  // namespace

void BoardLayer::draw(gfx::Surface& surface, const BoardFrame& frame) {
  const Fingerprint current = fingerprint_of(frame);
  const bool still = std::exchange(drawn_, current) == current;
  if (still && pictured_ != current && take_picture(surface, frame)) pictured_ = current;
  if (pictured_ == current) return copy_picture(surface, frame);
  draw_slab(surface, frame);
  draw_tiles(surface, frame);
}

BoardLayer::Fingerprint BoardLayer::fingerprint_of(const BoardFrame& frame) {
  const world::Revisions& revisions = frame.replica.revisions();
  const Viewpoint& viewpoint = frame.viewpoint;
  return {viewpoint.shaken_lens(),
          viewpoint.window(),
          frame.rem,
          frame.palette,
          viewpoint.detail() == Detail::overview ? revisions.overview : revisions.tiles,
          frame.close_overview,
          is_over(frame.replica.game().phase)};
}

bool BoardLayer::take_picture(gfx::Surface& surface, const BoardFrame& frame) {
  const ScreenRect window = frame.viewpoint.window();
  const gfx::PixelSize size{static_cast<int>(window.width), static_cast<int>(window.height)};
  pictured_ = {};
  if (!picture_ || picture_->surface().size() != size) picture_ = surface.make_offscreen(size);
  if (!picture_) return false;
  picture_->surface().clear(frame.palette.backdrop);
  draw_slab(picture_->surface(), frame);
  draw_tiles(picture_->surface(), frame);
  picture_->finish();
  return true;
}

// Every pixel costs under software rendering, so the bare backdrop around the slab is left out.
void BoardLayer::copy_picture(gfx::Surface& surface, const BoardFrame& frame) const {
  const Lens lens = frame.viewpoint.shaken_lens();
  const Slab slab = slab_of(frame);
  const double margin = 0.3 + (slab.thickness + slab.shadow_width) / (0.85 * tile_height * lens.zoom);
  const Quad outline = lens.outline(slab.tiles, margin);
  const auto corner = [&](std::size_t index) {
    const gfx::Point at = gfx::point_at(std::round(outline[index].x), std::round(outline[index].y));
    return gfx::Vertex{at, gfx::white, at};
  };
  surface.draw(gfx::quad(corner(0), corner(1), corner(2), corner(3)), {&picture_->picture(), gfx::Blend::replace});
}

void BoardLayer::draw_slab(gfx::Surface& surface, const BoardFrame& frame) {
  const Lens lens = frame.viewpoint.shaken_lens();
  const Palette& palette = frame.palette;
  const auto [thickness, shadow_width, tiles] = slab_of(frame);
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
  shapes_.draw(surface);
}

void BoardLayer::draw_tiles(gfx::Surface& surface, const BoardFrame& frame) {
  const Viewpoint& viewpoint = frame.viewpoint;
  const Lens lens = viewpoint.shaken_lens();
  switch (viewpoint.detail()) {
    case Detail::blocks:
      return blocks_.draw(surface, frame.replica, lens, viewpoint.window(), frame.palette, frame.now);
    case Detail::flat:
      return flat_.draw(surface, frame.replica, lens, viewpoint.visible(), frame.palette);
    case Detail::overview:
      if (const auto whole = whole_overview(viewpoint.board())) {
        whole_overview_.draw(surface, frame.replica, lens, *whole, frame.palette);
      }
      if (frame.close_overview)
        close_overview_.draw(surface, frame.replica, lens, *frame.close_overview, frame.palette);
  }
}

}  // namespace isosweep::view
