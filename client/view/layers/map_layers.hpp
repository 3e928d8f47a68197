#pragma once

#include <map>

#include "client/view/paint/palette.hpp"
#include "client/view/paint/scroll_cache.hpp"
#include "client/world/replica.hpp"
#include "client/world/sectors.hpp"

// The board from far away, as a few textured quads. Each layer is refreshed before it is drawn, and then lists the
// tiles that have changed.
namespace isosweep::view {

// A flag or a mine.
gfx::Color mark_color(const world::Replica& replica, Cell cell, TilePos tile, const Palette& palette);
// A cleared sector on a map.
gfx::Color territory_color(const Palette& palette, world::Sector sector);
// Stretches a texture with one texel for each `scale` tiles over these tiles.
void draw_on_tiles(gfx::Surface& surface, gfx::Texture& texture, const Lens& lens, TileRect tiles, int scale);

// One texture for each chunk, with one texel a tile.
class FlatLayer {
 public:
  // Forgets what lies outside `kept`.
  void refresh(const world::Replica& replica, TileRect kept, const Palette& palette, Damage& damage);
  void draw(gfx::Surface& surface, const world::Replica& replica, const Lens& lens, TileRect tiles);

 private:
  struct Picture {
    std::array<std::optional<std::pair<world::Revision, world::Sector>>, world::batches_across * world::batches_across>
        batches{};  // as painted
    std::unique_ptr<gfx::Texture> texture;
  };

  void update(Picture& picture, ChunkPos position, const world::Replica& replica, Damage& damage) const;

  Palette palette_;
  world::Revision board_ = 0;
  bool over_ = false;
  std::map<ChunkPos, Picture> pictures_;
};

// One window of the server's overview, with one texel a block.
class OverviewLayer {
 public:
  void refresh(gfx::Surface& surface, const world::Replica& replica, const proto::OverviewWindow& window,
               const Palette& palette, Damage& damage);
  void draw(gfx::Surface& surface, const Lens& lens);

 private:
  void paint(const world::Replica& replica, const world::Sectors& sectors, TileRect blocks);

  Palette palette_;
  world::Revision revision_ = 0;
  world::Revision board_ = 0;
  world::Sector everywhere_;
  proto::OverviewWindow window_;
  TileRect tiles_;
  std::unique_ptr<gfx::Texture> texture_;
};

}  // namespace isosweep::view
