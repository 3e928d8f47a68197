#include "client/view/layers/board_layer.hpp"

#include "client/view/camera/interest.hpp"

namespace isosweep::view {
namespace {

void fill_area(gfx::Surface& surface, ScreenRect area, gfx::Color color) {
  const auto corner = [color](double x, double y) { return gfx::Vertex{gfx::point_at(x, y), color}; };
  surface.draw(gfx::quad(corner(area.x, area.y), corner(area.right(), area.y), corner(area.right(), area.bottom()),
                         corner(area.x, area.bottom())),
               {.blend = gfx::Blend::replace});
}

}  // namespace

void BoardLayer::draw(gfx::Surface& surface, const BoardFrame& frame) {
  const Fingerprint current = fingerprint_of(frame);
  if (current.setting != drawn_.setting) {
    cache_.spoil_all();
    blocks_.reset();
    // Zooming changes nothing that it knows.
    if (current.setting.board != drawn_.setting.board) land_ = {};
  }
  if (current != drawn_) refresh(surface, frame);
  drawn_ = current;
  cache_.draw(surface, frame.viewpoint.shaken_lens(), frame.viewpoint.window(), frame.hidden,
              [&](gfx::Surface& target, const Lens& lens, ScreenRect area) { paint(target, frame, lens, area); });
}

BoardLayer::Fingerprint BoardLayer::fingerprint_of(const BoardFrame& frame) {
  const world::Revisions& revisions = frame.replica.revisions();
  const ecs::World& entities = frame.replica.entities();
  const Viewpoint& viewpoint = frame.viewpoint;
  const bool island = frame.palette.look == Look::island;
  const Detail detail = viewpoint.detail();
  return {{viewpoint.projection(), viewpoint.zoom(), detail, frame.rem, frame.palette, revisions.board,
           is_over(frame.replica.game().phase), world::Sectors(entities, island).everywhere(), frame.bare},
          viewpoint.shaken_lens().origin,
          viewpoint.window(),
          detail == Detail::overview ? revisions.overview
                                     : std::max({revisions.overview, revisions.tiles, revisions.island}),
          frame.close_overview,
          island && entities.count<world::Bloom>() > 0 ? frame.now : world::TimePoint{},
          frame.notes != nullptr ? frame.notes->numbers : std::vector<TilePos>()};
}

void BoardLayer::refresh(gfx::Surface& surface, const BoardFrame& frame) {
  const Lens lens = frame.viewpoint.shaken_lens();
  const Detail detail = frame.viewpoint.detail();
  const double reach = tile_sprite_reach * lens.zoom + 2;
  const TileRect kept = lens.tiles_in(frame.viewpoint.window().grown(ScrollCache::cell_side + reach));
  Damage damage;
  if (detail == Detail::blocks) blocks_.refresh(frame, kept, damage);
  const bool alive = SceneryLayer::shows_life(frame);
  if (detail == Detail::flat && !alive) flat_.refresh(frame.replica, kept, frame.palette, damage);
  if (detail == Detail::overview) {
    const auto whole = whole_overview(frame.viewpoint.board(), frame.replica.game().rules.mode);
    whole_overview_.refresh(surface, frame.replica, whole.value_or(proto::OverviewWindow{}), frame.palette, damage);
    close_overview_.refresh(surface, frame.replica, frame.close_overview.value_or(proto::OverviewWindow{}),
                            frame.palette, damage);
  }
  if (alive) {
    land_.refresh(
        frame.replica,
        {kept, frame.now, frame.notes != nullptr ? frame.notes->numbers : std::span<const TilePos>(), frame.bare},
        damage);
  } else {
    land_ = {};
  }
  for (const TileRect tiles : damage) cache_.spoil(lens, bounds_of(lens.outline(tiles, -0.5)).grown(reach));
}

void BoardLayer::paint(gfx::Surface& surface, const BoardFrame& frame, const Lens& lens, ScreenRect area) {
  const bool island = frame.palette.look == Look::island;
  const Detail detail = frame.viewpoint.detail();
  fill_area(surface, area, island ? frame.palette.scenery.deep_sea : frame.palette.backdrop);
  island ? scenery_.draw(surface, frame, land_, lens, area) : paint_slab(surface, frame, lens, area);
  if (detail == Detail::flat && land_.empty()) {
    const TileRect tiles = intersection(lens.tiles_in(area.grown(4)), frame.viewpoint.board().rect());
    flat_.draw(surface, frame.replica, lens, tiles);
  } else if (detail == Detail::overview) {
    whole_overview_.draw(surface, lens);
    close_overview_.draw(surface, lens);
  }
  if (detail == Detail::blocks) blocks_.draw(surface, frame, land_, lens, area);
}

void BoardLayer::paint_slab(gfx::Surface& surface, const BoardFrame& frame, const Lens& lens, ScreenRect area) {
  const Palette& palette = frame.palette;
  const double thickness = lens.projection.top_down ? 0.3 * frame.rem : std::max(15 * lens.zoom, 0.6 * frame.rem);
  const double shadow_width = 2.2 * frame.rem;
  // Only the tiles close to the area, because floats would lose the board's corners.
  const TileRect tiles =
      intersection(lens.tiles_in(area.grown(thickness + 3 * shadow_width)), frame.viewpoint.board().rect());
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

}  // namespace isosweep::view
