#include "tests/bench/players/moves.hpp"

namespace isosweep::bench {
namespace {

// Tries each tile once, row by row from a random one.
template <typename Try>
std::optional<Move> search(TileRect rect, std::mt19937& random, Try attempt) {
  const int first = static_cast<int>(random() % static_cast<unsigned>(rect.area()));
  TilePos tile{rect.x + first % rect.width, rect.y + first / rect.width};
  for (int left = rect.area(); left > 0; --left) {
    if (const std::optional<Move> move = attempt(tile)) return move;
    if (++tile.x == rect.right()) tile = {rect.x, tile.y + 1 == rect.bottom() ? rect.y : tile.y + 1};
  }
  return std::nullopt;
}

std::optional<Move> proven_by(const Plot& plot, TilePos number) {
  const Cell cell = plot.tiles[number];
  if (!is_number(cell) || cell == Cell::zero) return std::nullopt;
  int covered = 0;
  int missing = number_of(cell);
  std::optional<TilePos> target;
  for_each_tile(intersection(rect_of(number).grown(1), plot.tiles.rect()), [&](TilePos tile) {
    const Cell neighbour = plot.tiles[tile];
    if (neighbour == Cell::flagged || neighbour == Cell::hit_mine) --missing;
    if (neighbour != Cell::covered) return;
    ++covered;
    if (!target && plot.rect.contains(tile) && !plot.is_pending(tile)) target = tile;
  });
  if (!target || (missing != 0 && missing != covered)) return std::nullopt;
  return Move{missing == 0 ? Move::Kind::reveal : Move::Kind::flag, *target};
}

}  // namespace

std::optional<Move> choose_move(const Plot& plot, std::mt19937& random) {
  if (plot.rect.empty()) return std::nullopt;
  if (plot.layout == nullptr) {
    if (const auto move = search(plot.rect, random, [&](TilePos tile) { return proven_by(plot, tile); })) return move;
  }
  const auto any = [&](Cell wanted) {
    return search(plot.rect, random, [&](TilePos tile) -> std::optional<Move> {
      if (plot.tiles[tile] != wanted || plot.is_pending(tile)) return std::nullopt;
      if (wanted == Cell::flagged) return Move{Move::Kind::unflag, tile};
      return Move{plot.layout != nullptr && plot.layout->is_mine(tile) ? Move::Kind::flag : Move::Kind::reveal, tile};
    });
  };
  const auto move = any(Cell::covered);
  return move ? move : any(Cell::flagged);
}

}  // namespace isosweep::bench
