#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "common/board/chunk.hpp"
#include "common/game/log.hpp"

// The plain data of a game. None of it says where covered mines are, except Player::right_flags.
namespace isosweep::game {

struct ChunkTiles {
  ChunkCells cells;
  std::vector<PlayerTile> owners;  // who placed each flag and hit each mine, sorted by tile

  friend bool operator==(const ChunkTiles&, const ChunkTiles&) = default;
};

// Never changed once shared, so another thread may read it.
using SharedTiles = std::shared_ptr<const ChunkTiles>;

struct Player {
  PlayerId id = nobody;
  int revealed = 0;
  int flags = 0;
  int right_flags = 0;
  int mines_hit = 0;
  int hints = 0;
  TimePoint frozen_until{};

  friend bool operator==(const Player&, const Player&) = default;
};

struct Status {
  Phase phase = Phase::ready;
  int revealed = 0;
  int flags = 0;
  int mines_hit = 0;
  int hints = 0;
  std::int64_t steps = 0;
  std::optional<PlayerTile> opening{};  // the first reveal
  TimePoint started_at{};
  TimePoint stepped_at{};  // the latest step, which for a finished game is its end

  [[nodiscard]] std::chrono::milliseconds elapsed(TimePoint now) const {
    if (!opening) return {};
    return (is_over(phase) ? stepped_at : std::max(now, stepped_at)) - started_at;
  }
  friend bool operator==(const Status&, const Status&) = default;
};

// The chunks that an opening has reached but not yet entered.
struct Flood {
  PlayerId player = nobody;
  std::deque<ChunkPos> chunks{};

  friend bool operator==(const Flood&, const Flood&) = default;
};

struct ChunkChange {
  ChunkPos position;
  SharedTiles tiles;
  std::vector<TileRect> rects{};  // together they cover every tile that changed
};

// What one step did: all that must be saved, and all that players must be told.
struct Changes {
  Status status{};
  std::vector<Flood> floods{};
  std::vector<ChunkChange> chunks{};
  std::vector<Player> players{};
  std::vector<PlayerTile> mine_hits{};
  std::vector<std::size_t> frozen_commands{};  // indices of the commands refused because their player is frozen
};

// A game between two steps: the sum of its changes.
struct Snapshot {
  Status status{};
  std::vector<Flood> floods{};
  std::map<ChunkPos, SharedTiles> chunks{};
  std::vector<Player> players{};
};

}  // namespace isosweep::game
