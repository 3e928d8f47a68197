#pragma once

#include <map>

#include "client/view/board_frame.hpp"
#include "client/view/paint/atlas.hpp"
#include "client/view/paint/scroll_cache.hpp"
#include "client/view/paint/sprites.hpp"
#include "client/view/scenery/land.hpp"

namespace isosweep::view {

// Floors, numbers, blocks, flags and mines. It remembers how it drew each tile, so that it can tell which have changed.
class BlockLayer {
 public:
  explicit BlockLayer(DigitSource digits) : digits_(std::move(digits)) {}

  void reset() { batches_.clear(); }
  // Forgets what lies outside `kept`, and lists what has changed in the rest.
  void refresh(const BoardFrame& frame, TileRect kept, Damage& damage);
  // Leaves out what the scenery shows.
  void draw(gfx::Surface& surface, const BoardFrame& frame, const Land& land, const Lens& lens, ScreenRect area);

  struct TileArt {
    Cell cell = Cell::covered;
    std::optional<int> color{};  // of its owner
    bool pressed = false;
    bool question_mark = false;
    bool finished = false;
    bool out_of_reach = false;
    double progress = 1;  // of its motion: below 0 it has not begun, and at 1 it is over

    friend bool operator==(const TileArt&, const TileArt&) = default;
  };

 private:
  struct Batch {
    TileRect square{};
    world::Revision revision = 0;
    world::Revision checked = 0;    // the replica's tiles when `cells` was read
    VisibleArea cells{TileRect{}};  // with a rim of one tile, which decides what is finished or in reach at the edges
    std::vector<TileArt> tiles{};
  };

  const Batch& batch_for(const BoardFrame& frame, TilePos tile);
  static void update(Batch& batch, const BoardFrame& frame, Damage& damage);

  DigitSource digits_;
  SpriteStyle style_;
  Atlas atlas_;
  std::map<TilePos, Batch> batches_;
  std::vector<gfx::Vertex> floors_;
  std::vector<gfx::Vertex> blocks_;
};

}  // namespace isosweep::view
