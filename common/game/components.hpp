#pragma once

#include <unordered_map>

#include "common/board/mine_layout.hpp"
#include "common/ecs/world.hpp"
#include "common/game/stored_chunks.hpp"

// What a game's world holds. Systems write drafts; a commit makes them what players see, and a roll-back drops them.
namespace isosweep::game {

// Chunk entities exist once touched: a ChunkPos, SharedTiles once committed, and a TilesDraft during a step. One
// that has not changed since the game was loaded may be among the StoredChunks instead.
struct TilesDraft {
  std::shared_ptr<ChunkTiles> tiles;
  std::vector<TileRect> rects{};
  unsigned worked_sectors = 0;  // a bit for each in which this step has opened a tile
};

// Player entities: a Player once committed, and a PlayerDraft during a step.
struct PlayerDraft {
  Player player;
};

// Resources, besides Rules, Status, StoredChunks, and the current Step and its Changes.

// One bitmap for the whole board and never changed, so that saving and exporting read it on other threads.
struct Mines {
  std::shared_ptr<const MineLayout> layout;
};

struct Floods {
  std::vector<Flood> oldest_first;
};

struct Committed {
  Status status;
  Mines mines;
  Floods floods;
};

using ChunkIndex = ChunkGrid<ecs::Entity>;
using PlayerIndex = std::unordered_map<PlayerId, ecs::Entity>;

}  // namespace isosweep::game
