#pragma once

#include <functional>
#include <vector>

#include "client/gfx/surface.hpp"
#include "client/view/camera/projection.hpp"

namespace isosweep::view {

// Tiles that look different now.
using Damage = std::vector<TileRect>;

// Keeps the board's picture off screen in square cells, which wrap round as the camera pans. A frame paints only the
// cells that came into view or were spoilt, and copies the rest, so it is cheap even with software rendering.
class ScrollCache {
 public:
  static constexpr int cell_side = 32;

  // Must fill the area, to which the surface clips.
  using Paint = std::function<void(gfx::Surface& surface, const Lens& lens, ScreenRect area)>;

  // `area` is as the lens has it.
  void spoil(const Lens& lens, ScreenRect area);
  void spoil_all() { held_ = {}; }
  // Between spoil_alls, lenses may differ only in their origin, which lies on whole pixels. Where the driver cannot
  // draw off screen, the whole window is painted each time. What is `hidden` may be left as it was.
  void draw(gfx::Surface& surface, const Lens& lens, ScreenRect window, std::span<const gfx::Rect> hidden,
            const Paint& paint);

 private:
  [[nodiscard]] TilePos slot_of(TilePos cell) const;
  // The largest block of stale cells from this one that does not wrap.
  [[nodiscard]] TileRect stale_block(TilePos first) const;
  void copy(gfx::Surface& surface, const Lens& lens, ScreenRect window, std::span<const gfx::Rect> hidden) const;

  TileRect slots_;
  TileRect held_;            // cells, counted from the lens's origin
  std::vector<bool> fresh_;  // by slot
  std::unique_ptr<gfx::Offscreen> picture_;
};

}  // namespace isosweep::view
