#pragma once

#include <array>
#include <unordered_map>

#include "common/board/mine_layout.hpp"
#include "common/ecs/world.hpp"
#include "common/game/sectors.hpp"
#include "common/game/stored_chunks.hpp"

// What a game's world holds. Systems write drafts; a commit makes them what players see, and a roll-back drops them.
namespace isosweep::game {

// Chunk entities exist once touched: a ChunkPos, SharedTiles once committed, and a TilesDraft during a step. One
// that has not changed since the game was loaded may be among the StoredChunks instead.
struct TilesDraft {
  std::shared_ptr<ChunkTiles> tiles;
  std::vector<TileRect> rects{};
  unsigned worked_sectors = 0;  // a bit for each in which this step has opened a tile
  std::array<PlayerId, sectors_in_chunk> last_openers{};
};

// Player entities: a Player once committed, and a PlayerDraft during a step.
struct PlayerDraft {
  Player player;
};

// Resources, besides Rules, Landscape, Status, StoredChunks, and the current Step and its Changes.

// One bitmap for the whole board and never changed, so that saving and exporting read it on other threads.
struct Mines {
  std::shared_ptr<const MineLayout> layout;
};

struct Floods {
  std::vector<Flood> oldest_first;
};

// A value that steps seldom change, and that is shared once committed.
template <typename Value>
struct Drafted {
  explicit Drafted(std::shared_ptr<const Value> saved)
      : committed(saved ? std::move(saved) : std::make_shared<const Value>()) {}

  // As changed so far in this step.
  [[nodiscard]] const Value& current() const { return draft ? *draft : *committed; }
  Value& change() {
    if (!draft) draft = std::make_shared<Value>(*committed);
    return *draft;
  }
  void commit() {
    if (draft) committed = std::exchange(draft, {});
  }

  std::shared_ptr<const Value> committed;
  std::shared_ptr<Value> draft;
};
using IslandState = Drafted<Island>;
using TableState = Drafted<Table>;

struct Committed {
  Status status;
  Mines mines;
  Floods floods;
};

using ChunkIndex = ChunkGrid<ecs::Entity>;
using PlayerIndex = std::unordered_map<PlayerId, ecs::Entity>;

}  // namespace isosweep::game
