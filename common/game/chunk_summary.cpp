#include "common/game/chunk_summary.hpp"

namespace isosweep::game {

// Whole rows are added up first, which compilers do many tiles at a time.
SettledCounts count_settled(const ChunkCells& cells) {
  SettledCounts counts{};
  for (std::size_t band = 0; band < summary_blocks_across; ++band) {
    std::array<std::uint8_t, chunk_side> columns{};
    for (int y = 0; y < summary_block_side; ++y) {
      const auto row = cells.row(static_cast<int>(band) * summary_block_side + y);
      for (std::size_t x = 0; x < chunk_side; ++x) columns[x] += static_cast<std::uint8_t>(row[x] != Cell::covered);
    }
    for (std::size_t block = 0; block < summary_blocks_across; ++block) {
      std::uint8_t sum = 0;
      for (std::size_t x = 0; x < summary_block_side; ++x) sum += columns[block * summary_block_side + x];
      counts[band * summary_blocks_across + block] = sum;
    }
  }
  return counts;
}

SectorSummary summarise(const Sector& sector) {
  return {.cleared_at = sector.cleared_at.value_or(TimePoint{}),
          .cleared_by = sector.cleared_by,
          .cleared = sector.cleared_at.has_value(),
          .blemished = sector.blemished,
          .begun = !sector.shares.empty() && !sector.cleared_at};
}

ChunkSummary summarise(const ChunkTiles& tiles) {
  ChunkSummary summary{count_settled(tiles.cells), tiles.owners.size()};
  summary.sectors.reserve(tiles.sectors.size());
  for (const Sector& sector : tiles.sectors) summary.sectors.push_back(summarise(sector));
  return summary;
}

}  // namespace isosweep::game
