#include "common/sync/overview_grid.hpp"

#include <utility>

namespace isosweep::sync {
namespace {

TileRect blocks_over(TileRect tiles, int scale) {
  return bounding(rect_of({tiles.x / scale, tiles.y / scale}),
                  rect_of({(tiles.right() - 1) / scale, (tiles.bottom() - 1) / scale}));
}

}  // namespace

OverviewGrid::OverviewGrid(game::PublicView view) : size_(view.rules().size) {
  for (std::size_t level = 0; level < levels; ++level) {
    const TileRect blocks = block_grid(size_, proto::overview_scales[level]);
    const auto count = static_cast<std::size_t>(blocks.area());
    grids_[level] = {blocks, std::vector<std::uint16_t>(count), std::string(count, '0')};
  }
  for_each_chunk(size_.rect(), [&](ChunkPos chunk) {
    if (const auto* tiles = view.played_tiles(chunk)) {
      recount(tiles->cells, chunk_rect(size_, chunk), [](std::size_t, TileRect) {});
    }
  });
}

void OverviewGrid::recount(const ChunkCells& cells, TileRect tiles, const Changed& changed) {
  constexpr int finest = proto::overview_scales.front();
  std::array<TileRect, levels> changes{};
  for_each_tile(blocks_over(tiles, finest), [&](TilePos fine) {
    int gained = -grids_[0].settled[grids_[0].blocks.index(fine)];
    for_each_tile(tiles_of(0, fine), [&](TilePos tile) { gained += cells[tile] == Cell::covered ? 0 : 1; });
    for (std::size_t level = 0; level < levels && gained != 0; ++level) {
      const int ratio = proto::overview_scales[level] / finest;
      const TilePos block{fine.x / ratio, fine.y / ratio};
      Grid& grid = grids_[level];
      const std::size_t index = grid.blocks.index(block);
      const int settled = grid.settled[index] = static_cast<std::uint16_t>(grid.settled[index] + gained);
      const auto now = static_cast<char>(settled == 0 ? '0' : '1' + settled * 8 / tiles_of(level, block).area());
      if (std::exchange(grid.digits[index], now) != now) changes[level] = bounding(changes[level], rect_of(block));
    }
  });
  for (std::size_t level = 0; level < levels; ++level) {
    if (!changes[level].empty()) changed(level, changes[level]);
  }
}

TileRect OverviewGrid::tiles_of(std::size_t level, TilePos block) const {
  const int scale = proto::overview_scales[level];
  return intersection({block.x * scale, block.y * scale, scale, scale}, size_.rect());
}

}  // namespace isosweep::sync
