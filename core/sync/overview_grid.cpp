#include "core/sync/overview_grid.hpp"

#include <cstring>
#include <utility>

namespace isosweep::sync {
namespace {

TileRect blocks_over(TileRect tiles, int scale) {
  return bounding(rect_of({tiles.x / scale, tiles.y / scale}),
                  rect_of({(tiles.right() - 1) / scale, (tiles.bottom() - 1) / scale}));
}

char overview_digit(int settled, int tiles) {
  return static_cast<char>('0' + std::min(settled, 1) + settled * 8 / tiles);
}

// The counts of blocks that are twice as wide and high.
template <std::size_t Across, typename Counts>
auto summed_in_fours(const Counts& counts) {
  std::array<std::uint16_t, Across * Across / 2> pairs{};
  for (std::size_t y = 0; y < Across / 2; ++y) {
    for (std::size_t x = 0; x < Across; ++x) {
      pairs[y * Across + x] = static_cast<std::uint16_t>(counts[2 * y * Across + x] + counts[(2 * y + 1) * Across + x]);
    }
  }
  std::array<std::uint16_t, pairs.size() / 2> sums{};
  for (std::size_t block = 0; block < sums.size(); ++block) {
    sums[block] = static_cast<std::uint16_t>(pairs[2 * block] + pairs[2 * block + 1]);
  }
  return sums;
}

int settled_in(const game::SettledCounts& counts, TileRect tiles) {
  constexpr auto across = static_cast<int>(game::summary_blocks_across);
  int settled = 0;
  for_each_tile(blocks_over(tiles, game::summary_block_side),
                [&](TilePos block) { settled += counts[block.y % across * across + block.x % across]; });
  return settled;
}

}  // namespace

template <std::size_t Level, typename Counts>
void OverviewGrid::fill(ChunkPos chunk, const Counts& settled) {
  constexpr int scale = proto::overview_scales[Level];
  constexpr int across = chunk_side / scale;
  static_assert(scale == game::summary_block_side << Level && across > 0);
  Grid& grid = grids_[Level];
  const TileRect own{chunk.x * across, chunk.y * across, across, across};
  if (chunk_rect(size_, chunk).area() == chunk_tiles) {
    // With every size a constant, compilers do many blocks at a time.
    std::array<char, std::size_t{across} * across> digits{};
    for (std::size_t block = 0; block < digits.size(); ++block)
      digits[block] = overview_digit(settled[block], scale * scale);
    char* const first = &grid.digits[grid.blocks.index({own.x, own.y})];
    const int stride = grid.blocks.width;
    for (int y = 0; y < across; ++y) std::memcpy(first + y * stride, &digits[y * across], across);
  } else {
    for_each_tile(intersection(own, grid.blocks), [&](TilePos block) {
      grid.digits[grid.blocks.index(block)] = overview_digit(settled[own.index(block)], tiles_of(Level, block).area());
    });
  }
  if constexpr (Level + 1 < levels) fill<Level + 1>(chunk, summed_in_fours<across>(settled));
}

OverviewGrid::OverviewGrid(game::PublicView view) : size_(view.rules().size) {
  for (std::size_t level = 0; level < levels; ++level) {
    const TileRect blocks = block_grid(size_, proto::overview_scales[level]);
    grids_[level] = {blocks, std::string(static_cast<std::size_t>(blocks.area()), '0')};
  }
  for_each_chunk(size_.rect(), [&](ChunkPos chunk) {
    if (const auto* summary = view.unread(chunk)) {
      fill<0>(chunk, summary->settled);
    } else if (const auto* tiles = view.played_tiles(chunk)) {
      fill<0>(chunk, game::count_settled(tiles->cells));
    }
  });
}

void OverviewGrid::recount(const game::ChunkChange& chunk, const Changed& changed) {
  const game::SettledCounts counts = game::count_settled(chunk.tiles->cells);
  for (const TileRect rect : chunk.rects) recount(counts, rect, changed);
}

void OverviewGrid::recount(const game::SettledCounts& counts, TileRect tiles, const Changed& changed) {
  for (std::size_t level = 0; level < levels; ++level) {
    Grid& grid = grids_[level];
    TileRect changes;
    for_each_tile(blocks_over(tiles, proto::overview_scales[level]), [&](TilePos block) {
      const TileRect own = tiles_of(level, block);
      const char now = overview_digit(settled_in(counts, own), own.area());
      if (std::exchange(grid.digits[grid.blocks.index(block)], now) != now) changes = bounding(changes, rect_of(block));
    });
    if (!changes.empty()) changed(level, changes);
  }
}

TileRect OverviewGrid::tiles_of(std::size_t level, TilePos block) const {
  const int scale = proto::overview_scales[level];
  return intersection({block.x * scale, block.y * scale, scale, scale}, size_.rect());
}

}  // namespace isosweep::sync
