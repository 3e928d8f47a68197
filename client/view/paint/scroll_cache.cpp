#include "client/view/paint/scroll_cache.hpp"

#include <utility>

namespace isosweep::view {
namespace {

int wrapped(int value, int period) { return (value % period + period) % period; }

TileRect cells_under(const Lens& lens, ScreenRect area) {
  const auto cell = [](double pixels) { return static_cast<int>(std::floor(pixels / ScrollCache::cell_side)); };
  const TilePos first{cell(area.x - lens.origin.x), cell(area.y - lens.origin.y)};
  return {first.x, first.y, cell(area.right() - 0.5 - lens.origin.x) - first.x + 1,
          cell(area.bottom() - 0.5 - lens.origin.y) - first.y + 1};
}

// Rectangles of pixels that together cover all of `area` that the holes do not.
std::vector<TileRect> parts_outside(TileRect area, std::span<const gfx::Rect> holes) {
  std::vector<TileRect> parts{area};
  for (const gfx::Rect& rect : holes) {
    const TileRect hole{static_cast<int>(std::ceil(rect.x)), static_cast<int>(std::ceil(rect.y)),
                        static_cast<int>(rect.width) - 1, static_cast<int>(rect.height) - 1};
    for (const TileRect part : std::exchange(parts, {})) {
      const TileRect cut = intersection(part, hole);
      if (cut.empty()) {
        parts.push_back(part);
        continue;
      }
      parts.insert(parts.end(), {{part.x, part.y, part.width, cut.y - part.y},
                                 {part.x, cut.y, cut.x - part.x, cut.height},
                                 {cut.right(), cut.y, part.right() - cut.right(), cut.height},
                                 {part.x, cut.bottom(), part.width, part.bottom() - cut.bottom()}});
    }
  }
  std::erase_if(parts, [](TileRect part) { return part.empty(); });
  return parts;
}

}  // namespace

void ScrollCache::spoil(const Lens& lens, ScreenRect area) {
  for_each_tile(intersection(cells_under(lens, area), held_),
                [&](TilePos cell) { fresh_[slots_.index(slot_of(cell))] = false; });
}

void ScrollCache::draw(gfx::Surface& surface, const Lens& lens, ScreenRect window, std::span<const gfx::Rect> hidden,
                       const Paint& paint) {
  const TileRect slots{0, 0, static_cast<int>(window.width) / cell_side + 2,
                       static_cast<int>(window.height) / cell_side + 2};
  if (slots != slots_) {
    slots_ = slots;
    held_ = {};
    fresh_.assign(static_cast<std::size_t>(slots.area()), false);
    picture_ = surface.make_offscreen({slots.width * cell_side, slots.height * cell_side});
  }
  if (!picture_) return paint(surface, lens, window);

  const TileRect wanted = cells_under(lens, window);
  for_each_tile(wanted, [&](TilePos cell) {
    if (!held_.contains(cell)) fresh_[slots_.index(slot_of(cell))] = false;
  });
  held_ = wanted;
  bool painted = false;
  for_each_tile(held_, [&](TilePos first) {
    const TilePos slot = slot_of(first);
    if (fresh_[slots_.index(slot)]) return;
    const TileRect block = stale_block(first);
    for_each_tile(block, [&](TilePos cell) { fresh_[slots_.index(slot_of(cell))] = true; });
    const ScreenRect area{1.0 * slot.x * cell_side, 1.0 * slot.y * cell_side, 1.0 * block.width * cell_side,
                          1.0 * block.height * cell_side};
    const gfx::Point corner = gfx::point_at(area.x, area.y);
    const gfx::Point extent = gfx::point_at(area.width, area.height);
    picture_->surface().set_clip({corner.x, corner.y, extent.x, extent.y});
    paint(picture_->surface(),
          {lens.projection, lens.zoom, {area.x - 1.0 * first.x * cell_side, area.y - 1.0 * first.y * cell_side}}, area);
    painted = true;
  });
  if (painted) picture_->finish();
  copy(surface, lens, window, hidden);
}

TilePos ScrollCache::slot_of(TilePos cell) const {
  return {wrapped(cell.x, slots_.width), wrapped(cell.y, slots_.height)};
}

TileRect ScrollCache::stale_block(TilePos first) const {
  const TilePos slot = slot_of(first);
  const TileRect room = intersection(held_, {first.x, first.y, slots_.width - slot.x, slots_.height - slot.y});
  const auto stale = [&](TileRect cells) {
    bool all = intersection(cells, room) == cells;
    for_each_tile(cells, [&](TilePos cell) { all = all && !fresh_[slots_.index(slot_of(cell))]; });
    return all;
  };
  TileRect block = rect_of(first);
  while (stale({block.right(), block.y, 1, 1})) ++block.width;
  while (stale({block.x, block.bottom(), block.width, 1})) ++block.height;
  return block;
}

void ScrollCache::copy(gfx::Surface& surface, const Lens& lens, ScreenRect window,
                       std::span<const gfx::Rect> hidden) const {
  const gfx::PixelSize size = picture_->picture().size();
  const TileRect shown{static_cast<int>(window.x), static_cast<int>(window.y), static_cast<int>(window.width),
                       static_cast<int>(window.height)};
  const TilePos first{shown.x - wrapped(shown.x - static_cast<int>(lens.origin.x), size.width),
                      shown.y - wrapped(shown.y - static_cast<int>(lens.origin.y), size.height)};
  std::vector<gfx::Vertex> vertices;
  for_each_tile({0, 0, 2, 2}, [&](TilePos lap) {
    const TileRect whole{first.x + lap.x * size.width, first.y + lap.y * size.height, size.width, size.height};
    const auto corner = [&](int x, int y) {
      return gfx::Vertex{gfx::point_at(x, y), gfx::white, gfx::point_at(x - whole.x, y - whole.y)};
    };
    for (const TileRect part : parts_outside(intersection(whole, shown), hidden)) {
      const auto corners = gfx::quad(corner(part.x, part.y), corner(part.right(), part.y),
                                     corner(part.right(), part.bottom()), corner(part.x, part.bottom()));
      vertices.insert(vertices.end(), corners.begin(), corners.end());
    }
  });
  surface.draw(vertices, {&picture_->picture(), gfx::Blend::replace});
}

}  // namespace isosweep::view
