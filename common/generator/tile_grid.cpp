#include "common/generator/tile_grid.hpp"

namespace isosweep::solver {

TileGrid::TileGrid(const MineLayout& layout)
    : size_(layout.size()),
      stride_(size_.width + border),
      tiles_(static_cast<std::size_t>(stride_) * (size_.height + 2 * border) + sizeof(TileMask)) {
  for_each_tile(size_.rect(), [&](TilePos tile) {
    tiles_[index(tile)] = Byte(on_board | (layout.is_mine(tile) ? covered_mine : covered_safe));
  });
}

MineLayout TileGrid::unrevealed_as_mines() const {
  // Going through a bitmap avoids a branch on each tile that no processor could predict.
  std::vector<std::uint8_t> bitmap(MineLayout::bitmap_bytes(size_));
  std::size_t bit = 0;
  for_each_tile(size_.rect(), [&](TilePos tile) {
    bitmap[bit / 8] |= static_cast<std::uint8_t>(static_cast<unsigned>(!has(index(tile), revealed)) << (7 - bit % 8));
    ++bit;
  });
  return MineLayout::from_bitmap(size_, bitmap);
}

}  // namespace isosweep::solver
