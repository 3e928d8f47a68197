#include "client/view/scenery/depths.hpp"

#include <algorithm>
#include <vector>

namespace isosweep::view {
namespace {

constexpr int area_side = sector_side + 2 * Depths::margin;
constexpr int area_tiles = area_side * area_side;
using Field = std::array<std::uint8_t, area_tiles>;

// Joins each value with its eight neighbours'. The outermost ring means nothing afterwards.
template <typename Join>
Field over_neighbours(const Field& field, Join join) {
  Field result = field;
  for (const std::size_t step : {std::size_t{1}, std::size_t{area_side}}) {
    const Field before = result;
    for (std::size_t at = step; at + step < area_tiles; ++at)
      result[at] = static_cast<std::uint8_t>(join(join(before[at - step], before[at]), before[at + step]));
  }
  return result;
}

Field sums_of(const Field& field) {
  return over_neighbours(field, [](int a, int b) { return a + b; });
}

}  // namespace

Depths::Depths(const VisibleArea& cells, BoardSize board, std::span<const TilePos> spotlit) {
  const TileRect area = cells.rect();
  const TileRect tiles = intersection(area, board.rect());
  Field numbers{};
  Field marks{};
  Field unsolved{};
  for_each_tile(tiles, [&](TilePos tile) {
    const Cell cell = cells[tile];
    (is_open(cell)                                     ? numbers
     : cell == Cell::flagged || cell == Cell::hit_mine ? marks
                                                       : unsolved)[area.index(tile)] = 1;
  });
  const Field numbers_around = sums_of(numbers);
  const Field marks_around = sums_of(marks);
  const Field unsolved_around = sums_of(unsolved);

  Field unfinished{};
  for_each_tile(tiles, [&](TilePos tile) {
    const std::size_t at = area.index(tile);
    const bool miscounted = is_number(cells[tile]) && marks_around[at] != number_of(cells[tile]);
    unfinished[at] = numbers[at] != 0 && (unsolved_around[at] != 0 || miscounted) ? 1 : 0;
  });
  const Field unfinished_around = sums_of(unfinished);

  // Each bit marks the tiles that are not of one kind, and then spreads.
  constexpr std::uint8_t unsettled = 1;
  constexpr std::uint8_t trodden = 2;
  Field near{};
  for_each_tile(tiles, [&](TilePos tile) {
    const std::size_t at = area.index(tile);
    const bool settled =
        numbers[at] != 0 ? unfinished[at] == 0 : unsolved_around[at] == 0 && unfinished_around[at] == 0;
    const bool wild = cells[tile] == Cell::covered && numbers_around[at] == 0;
    near[at] = static_cast<std::uint8_t>((settled ? 0 : unsettled) | (wild ? 0 : trodden));
  });
  for (const TilePos tile : spotlit) {
    if (tiles.contains(tile)) near[area.index(tile)] = unsettled | trodden;
  }

  const TileRect square = area.grown(-margin);
  for (int distance = 0; distance < deepest; ++distance) {
    for_each_tile(square, [&](TilePos tile) {
      const unsigned bits = near[area.index(tile)];
      std::int8_t& value = values_[square.index(tile)];
      value = static_cast<std::int8_t>(value + ((bits & unsettled) == 0 ? 1 : 0) - ((bits & trodden) == 0 ? 1 : 0));
    });
    near = over_neighbours(near, [](int a, int b) { return a | b; });
  }
}

}  // namespace isosweep::view
