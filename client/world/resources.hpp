#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "client/world/components.hpp"
#include "common/ecs/entity.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::world {

// Whether changes play out over time. Headless players and people who prefer reduced motion leave it off.
enum class Animation : std::uint8_t { off, on };

struct Membership {
  PlayerId me = nobody;
  proto::RoomInfo room{};
  proto::ServerInfo server{};
};

struct Game {
  proto::GameInfo info{};
  TimePoint clock_read_at{};  // when info.elapsed_ms was true
  std::optional<proto::HintGiven> hint{};
  TimePoint race_starts_at{};          // during a countdown
  std::optional<TilePos> own_place{};  // where the player had last clicked when they joined
};

// 4 MiB of tiles, and twelve times the largest view.
inline constexpr std::size_t max_chunks = 1024;

inline constexpr std::size_t max_question_marks = 10'000;

struct Tiles {
  std::unordered_map<int, ecs::Entity> chunks{};
  TileRect view{};
  std::vector<TilePos> held{};         // under a button that is still down
  std::set<TilePos> question_marks{};  // the server never hears of them
};

struct RecentChange {
  TilePos tile;
  Cell before = Cell::covered;
  TimePoint until;  // when the player will have noticed
};

// Oldest first.
struct RecentChanges {
  std::deque<RecentChange> entries{};
};

// The whole board in blocks of one scale, from 0 (untouched) to 9 (done).
struct ProgressLevel {
  static constexpr std::uint8_t unknown = 0xff;

  TileRect blocks{};
  std::vector<std::uint8_t> progress{};
};

struct ProgressMap {
  std::map<int, ProgressLevel> levels{};  // by scale
  std::map<int, std::string> sectors{};   // by scale, a symbol for each block of the board, row by row
  // The latest changes, oldest first, so that a picture of the map can be mended and need not be made anew.
  std::deque<std::pair<Revision, TileRect>> changes{};
  Revision complete_after = 0;  // every later change is listed
};

struct Roster {
  std::unordered_map<PlayerId, ecs::Entity> players{};
  std::unordered_map<PlayerId, int> colors{};  // as the server gave them; kept for the flags of those who have left
};

struct Standings {
  std::vector<proto::Score> scores{};
  std::optional<proto::Result> result{};  // of the latest game that ended, which may not be the current one
  std::vector<proto::Standing> teams{};   // of a race, the leaders first
};

struct LogEntry {
  Revision serial = 0;
  proto::Event event;
  std::string name;  // of the player concerned, who may have left since
};

inline constexpr std::size_t max_log_entries = 200;

// Chat, and the events that are told beside it; oldest first.
struct Log {
  std::deque<LogEntry> entries{};
  std::set<PlayerId> hidden{};  // whose chat this player does not want to see
};

// When each part of the replica last changed.
struct Revisions {
  Revision latest = 0;
  Revision board = 0;  // every tile was covered again
  Revision tiles = 0;
  Revision overview = 0;
  Revision marks = 0;   // cursors, markers, effects and the hint
  Revision island = 0;  // sites, villages and pins
  Revision people = 0;  // the roster, the scores, the standings and the room

  void advance(Revision Revisions::* part) { this->*part = ++latest; }
};

}  // namespace isosweep::world
