#pragma once

#include "common/board/visible_area.hpp"
#include "common/game/state.hpp"

namespace isosweep::ecs {
class World;
}

namespace isosweep::game {

// All that players may know of a game: committed state only, and nothing about covered tiles until it is over. Code
// that builds messages gets this and never the Game. It lasts as long as its game.
class PublicView {
 public:
  explicit PublicView(const ecs::World& world) : world_(&world) {}

  [[nodiscard]] const Rules& rules() const;
  [[nodiscard]] const Status& status() const;

  // Never null. Once the game is over, its mines and wrong flags show.
  [[nodiscard]] SharedTiles tiles(ChunkPos chunk) const;
  // As tiles(), but without what the end of the game shows; null for a chunk that nobody has touched.
  [[nodiscard]] const ChunkTiles* played_tiles(ChunkPos chunk) const;
  [[nodiscard]] Cell cell(TilePos tile) const { return tiles(chunk_of(tile))->cells[tile]; }
  // The rectangle is on the board.
  [[nodiscard]] VisibleArea area(TileRect rect) const;

  // Those who changed something, most tiles first. `right_flags` is 0 until the game is over.
  [[nodiscard]] std::vector<Player> players() const;
  // All zeros for one who has changed nothing. `right_flags` is 0 until the game is over.
  [[nodiscard]] Player player(PlayerId id) const;
  // In the past, unless the player is frozen.
  [[nodiscard]] TimePoint frozen_until(PlayerId id) const { return player(id).frozen_until; }

 private:
  const ecs::World* world_;
};

}  // namespace isosweep::game
