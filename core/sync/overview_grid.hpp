#pragma once

#include <array>
#include <functional>

#include "common/game/public_view.hpp"
#include "proto/limits.hpp"

namespace isosweep::sync {

// How much of each block of the board is revealed or flagged, at each scale. A `level` indexes
// proto::overview_scales.
class OverviewGrid {
 public:
  static constexpr std::size_t levels = proto::overview_scales.size();
  using Changed = std::function<void(std::size_t level, TileRect blocks)>;

  explicit OverviewGrid(game::PublicView view);

  // Counts the chunk's changed rectangles again, and reports the blocks whose digit changed.
  void recount(const game::ChunkChange& chunk, const Changed& changed);

  [[nodiscard]] TileRect blocks(std::size_t level) const { return grids_[level].blocks; }
  // Row by row: '0' for a block that is untouched, up to '9' for one with no covered tile.
  [[nodiscard]] std::string_view digits(std::size_t level) const { return grids_[level].digits; }

 private:
  struct Grid {
    TileRect blocks;
    std::string digits;
  };

  // Sets a chunk's blocks at this level and the coarser ones, from their counts row by row.
  template <std::size_t Level, typename Counts>
  void fill(ChunkPos chunk, const Counts& settled);
  void recount(const game::SettledCounts& counts, TileRect tiles, const Changed& changed);
  [[nodiscard]] TileRect tiles_of(std::size_t level, TilePos block) const;

  BoardSize size_;
  std::array<Grid, levels> grids_;
};

}  // namespace isosweep::sync
