#include "client/view/camera/picking.hpp"

namespace isosweep::view {

// The line of sight comes down from the height of the blocks' tops to the ground. Blocks are lower than a tile is
// deep, so on its way it crosses at most one edge of each direction, and stops at the first block.
std::optional<TilePos> pick(const Lens& lens, const world::Replica& replica, ScreenPoint point) {
  static_assert(block_height < tile_height);
  const GridPoint high = lens.to_grid({point.x, point.y + lens.projection.lift() * lens.zoom});
  const GridPoint low = lens.to_grid(point);
  const TilePos first = tile_at(high);
  const TilePos last = tile_at(low);
  const bool crosses_x_first =
      std::abs(high.x - (first.x + last.x) / 2.0) < std::abs(high.y - (first.y + last.y) / 2.0);
  const bool crosses_both = first.x != last.x && first.y != last.y;
  const TilePos corner = crosses_x_first ? TilePos{last.x, first.y} : TilePos{first.x, last.y};

  const BoardSize board = replica.game().size();
  for (const TilePos tile : {first, crosses_both ? corner : first}) {
    if (board.contains(tile) && is_raised(replica.cell(tile))) return tile;
  }
  if (board.contains(last)) return last;
  return std::nullopt;
}

bool is_on_tile(const Lens& lens, TilePos tile, ScreenPoint point) {
  const ScreenPoint below{point.x, point.y + lens.projection.lift() * lens.zoom};
  return tile_at(lens.to_grid(point)) == tile || tile_at(lens.to_grid(below)) == tile;
}

}  // namespace isosweep::view
