#pragma once

#include <map>

#include "client/gfx/surface.hpp"
#include "client/view/palette.hpp"
#include "client/view/projection.hpp"
#include "client/world/replica.hpp"

// The board from far away, as a few textured quads.
namespace isosweep::view {

// One texture for each chunk, with one texel a tile.
class FlatLayer {
 public:
  void draw(gfx::Surface& surface, const world::Replica& replica, const Lens& lens, TileRect tiles,
            const Palette& palette);

 private:
  struct Picture {
    world::Revision revision = 0;
    std::unique_ptr<gfx::Texture> texture;
  };

  Palette palette_;
  world::Revision board_ = 0;
  bool over_ = false;
  std::map<ChunkPos, Picture> pictures_;
};

// One window of the server's overview, with one texel a block.
class OverviewLayer {
 public:
  void draw(gfx::Surface& surface, const world::Replica& replica, const Lens& lens, const proto::OverviewWindow& window,
            const Palette& palette);

 private:
  Palette palette_;
  world::Revision revision_ = 0;
  proto::OverviewWindow window_;
  std::unique_ptr<gfx::Texture> texture_;
};

}  // namespace isosweep::view
