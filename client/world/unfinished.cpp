#include "client/world/unfinished.hpp"

#include <cstdlib>

namespace isosweep::world {
namespace {

struct Neighbours {
  int covered = 0;
  int marked = 0;
  int numbers = 0;
};

Neighbours neighbours_of(const VisibleArea& cells, BoardSize board, TilePos tile) {
  Neighbours around;
  for_each_neighbour(board, tile, [&](TilePos other) {
    const Cell cell = cells[other];
    ++(is_open(cell) ? around.numbers : cell == Cell::covered ? around.covered : around.marked);
  });
  return around;
}

bool is_unfinished_place(const VisibleArea& cells, BoardSize board, TilePos tile) {
  const Cell cell = cells[tile];
  if (cell == Cell::zero || cell > Cell::covered) return false;
  const Neighbours around = neighbours_of(cells, board, tile);
  return is_number(cell) ? around.covered + around.marked > number_of(cell) : around.numbers == 0;
}

int squared_distance(TilePos a, TilePos b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

bool is_close_to_any(TilePos tile, std::span<const TilePos> others) {
  constexpr int apart = 5;
  return std::any_of(others.begin(), others.end(),
                     [tile](TilePos other) { return squared_distance(tile, other) < apart * apart; });
}

// The blocks that the overview does not have as done, each with its least distance, nearest first.
std::vector<std::pair<int, TileRect>> open_blocks(const Replica& replica, TilePos from) {
  constexpr int done = 9;
  const BoardSize board = replica.game().size();
  int scale = proto::overview_scales.front();
  while (std::max(board.width, board.height) > scale * proto::max_overview_side) scale *= 2;
  const TileRect grid = block_grid(board, scale);
  const std::vector<std::uint8_t> progress = replica.overview({scale, grid});
  std::vector<std::pair<int, TileRect>> blocks;
  for_each_tile(grid, [&](TilePos block) {
    if (progress[grid.index(block)] == done) return;
    const TileRect tiles = intersection({block.x * scale, block.y * scale, scale, scale}, board.rect());
    const TilePos nearest{std::clamp(from.x, tiles.x, tiles.right() - 1),
                          std::clamp(from.y, tiles.y, tiles.bottom() - 1)};
    blocks.emplace_back(squared_distance(from, nearest), tiles);
  });
  std::sort(blocks.begin(), blocks.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
  return blocks;
}

}  // namespace

bool is_finished_number(const VisibleArea& cells, BoardSize board, TilePos tile) {
  if (!is_open(cells[tile])) return false;
  const Neighbours around = neighbours_of(cells, board, tile);
  return around.covered == 0 && (is_lantern(cells[tile]) || around.marked == number_of(cells[tile]));
}

bool is_in_play(const VisibleArea& cells, BoardSize board, TilePos tile) {
  const Cell cell = cells[tile];
  if (cell == Cell::covered) return neighbours_of(cells, board, tile).numbers > 0;
  return is_open(cell) && cell != Cell::zero && !is_finished_number(cells, board, tile);
}

int tiles_left(const proto::GameInfo& game) { return game.size().tiles() - game.rules.mines - game.revealed; }

std::vector<TilePos> unfinished_places(const Replica& replica, const PlaceSearch& search) {
  const auto nearer = [&](TilePos a, TilePos b) {
    return std::pair(squared_distance(search.from, a), a) < std::pair(squared_distance(search.from, b), b);
  };
  std::vector<TilePos> places;
  for (const auto& block : open_blocks(replica, search.from)) {
    if (places.size() >= search.limit && block.first > squared_distance(search.from, places.back())) break;
    if (!overlap(block.second, search.within)) continue;
    const VisibleArea cells = replica.area(block.second.grown(1));
    std::optional<TilePos> best;
    for_each_tile(intersection(block.second, search.within), [&](TilePos tile) {
      if ((!best || nearer(tile, *best)) && is_unfinished_place(cells, replica.game().size(), tile) &&
          !is_close_to_any(tile, search.skipped))
        best = tile;
    });
    if (!best) continue;
    if (is_close_to_any(*best, places) && !nearer(*best, places.front())) continue;
    std::erase_if(places, [&](TilePos place) { return is_close_to_any(place, std::span(&*best, 1)); });
    places.insert(std::upper_bound(places.begin(), places.end(), *best, nearer), *best);
    if (places.size() > search.limit) places.pop_back();
  }
  return places;
}

}  // namespace isosweep::world
