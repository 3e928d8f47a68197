#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <map>

#include "client/view/palette.hpp"
#include "client/view/projection.hpp"
#include "client/world/replica.hpp"

// The board from far away, as a few textured quads.
namespace isosweep::view {

// One texture for each chunk, with one texel a tile.
class FlatLayer {
 public:
  void draw(sf::RenderTarget& target, const world::Replica& replica, const Lens& lens, TileRect tiles,
            const Palette& palette);

 private:
  struct Picture {
    world::Revision revision = 0;
    sf::Texture texture;
  };

  const Palette* palette_ = nullptr;
  world::Revision board_ = 0;
  std::map<ChunkPos, Picture> pictures_;
};

// One window of the server's overview, with one texel a block.
class OverviewLayer {
 public:
  void draw(sf::RenderTarget& target, const world::Replica& replica, const Lens& lens,
            const proto::OverviewWindow& window, const Palette& palette);

 private:
  const Palette* palette_ = nullptr;
  world::Revision revision_ = 0;
  proto::OverviewWindow window_;
  sf::Texture texture_;
};

}  // namespace isosweep::view
