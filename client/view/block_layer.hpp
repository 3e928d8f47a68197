#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <map>

#include "client/view/atlas.hpp"
#include "client/view/projection.hpp"
#include "client/world/replica.hpp"

namespace isosweep::view {

// Floors, numbers, blocks, flags and mines, in one batch for each sector of a chunk. A batch is rebuilt only when its
// own tiles change, and is dropped soon after it leaves the window.
class BlockLayer {
 public:
  explicit BlockLayer(DigitSource digits) : digits_(std::move(digits)) {}

  void draw(sf::RenderTarget& target, const world::Replica& replica, const Lens& lens, ScreenRect window,
            const Palette& palette, world::TimePoint now);

 private:
  // Relative to the sector's first tile, which keeps floats exact on a huge board.
  struct Batch {
    world::Revision revision = 0;
    std::uint64_t last_frame = 0;
    std::vector<sf::Vertex> floors;
    std::vector<sf::Vertex> blocks;
  };

  void drop_stale_batches(const world::Replica& replica, const Lens& lens, const Palette& palette);
  const Batch& batch_for(TileRect sector, const world::Replica& replica, world::TimePoint now);
  void build(Batch& batch, TileRect sector, const world::Replica& replica, world::TimePoint now) const;

  DigitSource digits_;
  Atlas atlas_;
  Projection projection_;
  world::Revision board_ = 0;
  std::map<TilePos, Batch> batches_;
  std::uint64_t frame_ = 0;
};

}  // namespace isosweep::view
