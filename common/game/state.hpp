#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/board/chunk.hpp"
#include "common/board/landscape.hpp"
#include "common/game/log.hpp"
#include "common/game/table.hpp"

// The plain data of a game. None of it says where covered mines are, except Player::right_flags.
namespace isosweep::game {

// The tiles that one player has opened in a sector.
struct Share {
  PlayerId player = nobody;
  int tiles = 0;

  friend bool operator==(Share, Share) = default;
};

struct Sector {
  // In order of their first tile. Once it is cleared, those of the few players who did most, the largest first.
  std::vector<Share> shares{};
  bool blemished = false;  // by a crater or a hint
  std::optional<TimePoint> cleared_at{};
  PlayerId cleared_by = nobody;   // `nobody` if landings opened all of it
  PlayerId finished_by = nobody;  // who opened its last safe tile

  friend bool operator==(const Sector&, const Sector&) = default;
};

struct ChunkTiles {
  ChunkCells cells;
  // Who placed each flag and hit each mine, sorted by tile. The flags that come with a cleared sector are nobody's.
  std::vector<PlayerTile> owners;
  std::vector<Sector> sectors{};  // an expedition's, row by row; empty until one of them is touched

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
  // The rest is counted in expeditions only.
  int sectors = 0;
  int perfect = 0;
  int recent_hits = 0;  // as of `frozen_until`
  TimePoint moved_at{};
  std::optional<TilePos> place{};  // of their latest click
  int helps = 0;                   // teammates freed
  TimePoint helpless_until{};      // having been freed lately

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
  int sectors_cleared = 0;
  int landings = 0;  // the opening included

  [[nodiscard]] std::chrono::milliseconds elapsed(TimePoint now) const {
    if (!opening) return {};
    return (is_over(phase) ? stepped_at : std::max(now, stepped_at)) - started_at;
  }
  friend bool operator==(const Status&, const Status&) = default;
};

struct Pin {
  // What solves it.
  enum class Awaits : std::uint8_t { nothing, its_tile, its_neighbours };

  PlayerId player = nobody;
  TilePos tile;
  std::string text{};
  TimePoint placed_at{};
  Awaits awaits = Awaits::nothing;

  friend bool operator==(const Pin&, const Pin&) = default;
};

// A ruin that has been given a name.
struct Monument {
  PlayerId player = nobody;
  TilePos sector;
  std::string name{};

  friend bool operator==(const Monument&, const Monument&) = default;
};

// What an expedition's team holds in common.
struct Island {
  int landings_left = 0;
  int shields = 0;
  std::optional<TilePos> goal{};  // a sector
  std::vector<Pin> pins{};        // the oldest first
  std::vector<Monument> monuments{};
  std::vector<PlayerTile> stranded{};  // the craters of those who may still be frozen

  friend bool operator==(const Island&, const Island&) = default;
};
// Null stands for one with nothing in it, or among changes, for no change.
using SharedIsland = std::shared_ptr<const Island>;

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

struct ClearedSector {
  TilePos position;  // counted in sectors
  PlayerId player = nobody;
  bool perfect = false;
};

struct ReachedSite {
  Site site;
  PlayerId finisher = nobody;
};

struct Rescue {
  PlayerId player = nobody;
  PlayerId helper = nobody;
};

// What one step did: all that must be saved, and all that players must be told.
struct Changes {
  Status status{};
  std::vector<Flood> floods{};
  std::vector<ChunkChange> chunks{};
  std::vector<Player> players{};
  std::vector<PlayerTile> mine_hits{};
  std::vector<std::size_t> frozen_commands{};  // indices of the commands refused because their player is frozen
  std::vector<std::size_t> out_of_reach{};     // and of those refused for that reason
  std::vector<ClearedSector> cleared_sectors{};
  std::vector<TilePos> landings{};  // other than the opening
  SharedIsland island{};
  std::vector<ReachedSite> reached_sites{};
  std::vector<Rescue> rescues{};
  std::vector<PlayerId> shielded{};
  SharedTable table{};
};

// A game between two steps: the sum of its changes.
struct Snapshot {
  Status status{};
  std::vector<Flood> floods{};
  std::map<ChunkPos, SharedTiles> chunks{};
  std::vector<Player> players{};
  SharedIsland island{};
  SharedTable table{};
};

}  // namespace isosweep::game
