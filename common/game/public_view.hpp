#pragma once

#include "common/board/visible_area.hpp"
#include "common/game/stored_chunks.hpp"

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
  [[nodiscard]] const Landscape& landscape() const;
  // Never null.
  [[nodiscard]] const SharedIsland& island() const;
  [[nodiscard]] const SharedTable& table() const;
  // Whose number that is alone, in Lanterns. Nobody's for any other tile, and once the game is over.
  [[nodiscard]] PlayerId holder(TilePos tile) const;

  // These five read any stored chunk that they need, and throw if that fails.

  // Never null. Once the game is over, its mines and wrong flags show.
  [[nodiscard]] SharedTiles tiles(ChunkPos chunk) const;
  // As tiles(), but without what the end of the game shows; null for a chunk that nobody has touched.
  [[nodiscard]] const ChunkTiles* played_tiles(ChunkPos chunk) const;
  [[nodiscard]] Cell cell(TilePos tile) const { return tiles(chunk_of(tile))->cells[tile]; }
  // The rectangle is on the board. Only here are the numbers that the viewer does not hold replaced by lanterns.
  [[nodiscard]] VisibleArea area(TileRect rect, PlayerId viewer = nobody) const;

  // It lasts until the next step.
  [[nodiscard]] const Sector& sector(TilePos position) const;

  // These four read none.

  // Null unless the chunk is stored and has not been read. It lasts until then.
  [[nodiscard]] const ChunkSummary* unread(ChunkPos chunk) const;
  // Row by row.
  [[nodiscard]] std::array<SectorSummary, sectors_in_chunk> sectors(ChunkPos chunk) const;
  [[nodiscard]] SectorSummary summary(TilePos sector) const;
  // For another thread to read the unread chunks with. It may give a later state than this view has.
  [[nodiscard]] const ChunkReader& chunk_reader() const;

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
