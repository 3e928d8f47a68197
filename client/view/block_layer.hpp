#pragma once

#include <map>

#include "client/gfx/surface.hpp"
#include "client/view/atlas.hpp"
#include "client/view/projection.hpp"
#include "client/world/replica.hpp"

namespace isosweep::view {

// Floors, numbers, blocks, flags and mines, in square batches. A batch is rebuilt only when its
// own tiles or those around it change, and is dropped soon after it leaves the window.
class BlockLayer {
 public:
  explicit BlockLayer(DigitSource digits) : digits_(std::move(digits)) {}

  void draw(gfx::Surface& surface, const world::Replica& replica, const Lens& lens, ScreenRect window,
            const Palette& palette, world::TimePoint now);

 private:
  // Relative to its first tile, which keeps floats exact on a huge board.
  struct Batch {
    world::Revision revision = 0;
    world::Revision checked = 0;    // the replica's tiles when `cells` was read
    VisibleArea cells{TileRect{}};  // with a rim of one tile, which decides what is finished at the edges
    std::uint64_t last_frame = 0;
    std::vector<gfx::Vertex> floors;
    std::vector<gfx::Vertex> blocks;
  };

  void drop_stale_batches(gfx::Surface& surface, const world::Replica& replica, const Lens& lens,
                          const Palette& palette);
  const Batch& batch_for(TileRect square, const world::Replica& replica, world::TimePoint now);
  void build(Batch& batch, TileRect square, const world::Replica& replica, world::TimePoint now) const;

  DigitSource digits_;
  Atlas atlas_;
  Projection projection_;
  world::Revision board_ = 0;
  std::map<TilePos, Batch> batches_;
  std::uint64_t frame_ = 0;
};

}  // namespace isosweep::view
