#pragma once

#include "common/game/sectors.hpp"

// What a game must know of a chunk that nobody is looking at.
namespace isosweep::game {

inline constexpr int summary_block_side = 8;
inline constexpr std::size_t summary_blocks_across = chunk_side / summary_block_side;

// The tiles of each block that are not covered, row by row.
using SettledCounts = std::array<std::uint8_t, summary_blocks_across * summary_blocks_across>;

struct SectorSummary {
  TimePoint cleared_at{};
  PlayerId cleared_by = nobody;
  bool cleared = false;
  bool blemished = false;
  bool begun = false;  // some of it is open, but not all

  friend bool operator==(const SectorSummary&, const SectorSummary&) = default;
};

struct ChunkSummary {
  SettledCounts settled{};
  std::size_t owners = 0;
  std::vector<SectorSummary> sectors{};  // as in ChunkTiles

  friend bool operator==(const ChunkSummary&, const ChunkSummary&) = default;
};

SettledCounts count_settled(const ChunkCells& cells);
SectorSummary summarise(const Sector& sector);
ChunkSummary summarise(const ChunkTiles& tiles);

}  // namespace isosweep::game
