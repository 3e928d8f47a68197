#include "common/generator/repair.hpp"

#include <cstdlib>
#include <limits>

namespace isosweep::solver {
namespace {

constexpr int cost_of_flip = 12;
constexpr int cost_of_imbalance = 18;
constexpr int cost_of_locked_flip = 1000;
constexpr int cost_of_touching_mine = 3;
// About what an average tile costs, so that the edge of the board neither draws mines nor sheds them.
constexpr int cost_of_touching_border = 1;

// What it costs to have mines on these tiles.
int crowding(const TileGrid& grid, TileGrid::Index centre, TileMask tiles) {
  int cost = 0;
  for_each_bit(tiles, [&](int bit) {
    const TileGrid::Index tile = grid.index(centre, bit);
    for_each_bit(ring_around(mask_centre), [&](int side) {
      const TileGrid::Index neighbour = grid.index(tile, side);
      if (grid.has(neighbour, TileGrid::covered_safe | TileGrid::revealed)) return;
      cost += grid.has(neighbour, TileGrid::on_board) ? cost_of_touching_mine : cost_of_touching_border;
    });
  });
  return cost;
}

TileMask locked_among(const TileGrid& grid, TileGrid::Index centre, TileMask tiles) {
  TileMask locked = 0;
  for_each_bit(tiles, [&](int bit) { locked |= TileMask{grid.has(grid.index(centre, bit), TileGrid::locked)} << bit; });
  return locked;
}

}  // namespace

Repair cheapest_repair(const TileGrid& grid, TileGrid::Index number, int mine_shortage, Logic logic,
                       RandomStream& random) {
  const Surroundings around = grid.surroundings(number);
  const TileMask locked = logic == Logic::hard ? locked_among(grid, number, around.covered()) : 0;
  Repair best{.number = number, .cost = std::numeric_limits<int>::max()};
  int ties = 0;
  const auto consider = [&](TileMask to_mines, TileMask to_safe) {
    const TileMask added = to_mines & around.covered_safe;
    const TileMask removed = to_safe & around.covered_mines;
    const int flips = std::popcount(added | removed);
    const int imbalance = std::abs(mine_shortage - std::popcount(added) + std::popcount(removed));
    const int locked_flips = locked == 0 ? 0 : std::popcount((added | removed) & locked);
    const int cost = cost_of_flip * flips + cost_of_locked_flip * locked_flips + cost_of_imbalance * imbalance +
                     crowding(grid, number, added) - crowding(grid, number, removed);
    if (cost > best.cost) return;
    ties = cost == best.cost ? ties + 1 : 1;
    if (ties == 1 || random.below(ties) == 0) best = {number, added | removed, cost};
  };
  const auto consider_both_ways = [&](TileMask own, TileMask theirs) {
    consider(own, theirs);
    consider(theirs, own);
  };
  consider_both_ways(0, ring_around(mask_centre));
  if (logic != Logic::easy) around.for_each_overlap(consider_both_ways);
  return best;
}

}  // namespace isosweep::solver
