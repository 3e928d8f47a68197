#include "tests/bench/players/moves.hpp"

#include "common/solver/hint.hpp"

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
  const TileRect around = intersection(rect_of(number).grown(1), plot.tiles.rect());
  for_each_tile(around, [&](TilePos tile) {
    const Cell neighbour = plot.tiles[tile];
    if (neighbour == Cell::flagged || neighbour == Cell::hit_mine) --missing;
    if (neighbour != Cell::covered) return;
    ++covered;
    if (!target && plot.rect.contains(tile) && !plot.is_pending(tile)) target = tile;
  });
  if (!target || (missing != 0 && missing != covered)) return std::nullopt;
  if (missing != 0) return Move{Move::Kind::flag, *target};
  // A neighbour's flag may not have reached the server yet, and the chord would then do nothing.
  const bool chords = covered > 1 && intersection(around, plot.rect) == around;
  return chords ? Move{Move::Kind::chord, *target, number} : Move{Move::Kind::reveal, *target};
}

bool within_reach(const VisibleArea& tiles, TilePos tile) {
  bool touches_number = false;
  for_each_tile(intersection(rect_of(tile).grown(1), tiles.rect()),
                [&](TilePos other) { touches_number = touches_number || is_number(tiles[other]); });
  return touches_number;
}

// Without the mine total, whatever is proven touches a number, and so is within reach.
std::optional<Move> solved_within_reach(const Plot& plot) {
  const TilePos middle{plot.rect.x + plot.rect.width / 2, plot.rect.y + plot.rect.height / 2};
  const auto hint = solver::find_hint({plot.rules.size, plot.rules.mines, plot.tiles, false}, middle);
  if (!hint || hint->advice == HintAdvice::guess || !plot.rect.contains(hint->tile)) return std::nullopt;
  if (plot.tiles[hint->tile] != Cell::covered || plot.is_pending(hint->tile)) return std::nullopt;
  return Move{hint->advice == HintAdvice::mine ? Move::Kind::flag : Move::Kind::reveal, hint->tile};
}

}  // namespace

std::optional<Move> choose_move(const Plot& plot, std::mt19937& random) {
  if (plot.rect.empty()) return std::nullopt;
  if (const auto move = search(plot.rect, random, [&](TilePos tile) { return proven_by(plot, tile); })) return move;
  if (plot.rules.mode == Mode::expedition) return solved_within_reach(plot);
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

std::optional<Move> choose_guess(const VisibleArea& tiles, std::mt19937& random) {
  if (tiles.rect().empty()) return std::nullopt;
  return search(tiles.rect(), random, [&](TilePos tile) -> std::optional<Move> {
    if (tiles[tile] != Cell::covered || !within_reach(tiles, tile)) return std::nullopt;
    return Move{Move::Kind::reveal, tile};
  });
}

void play_out(Move move, const MineLayout& layout, VisibleArea& board) {
  if (move.kind == Move::Kind::flag || move.kind == Move::Kind::unflag) {
    board[move.tile] = move.kind == Move::Kind::flag ? Cell::flagged : Cell::covered;
    return;
  }
  std::vector<TilePos> to_open{move.tile};
  const auto open_around = [&](TilePos centre) {
    for_each_neighbour(layout.size(), centre, [&](TilePos tile) { to_open.push_back(tile); });
  };
  if (move.kind == Move::Kind::chord) open_around(move.number);
  while (!to_open.empty()) {
    const TilePos tile = to_open.back();
    to_open.pop_back();
    if (board[tile] != Cell::covered) continue;
    board[tile] = number_cell(layout.adjacent_mines(tile));
    if (board[tile] == Cell::zero) open_around(tile);
  }
}

}  // namespace isosweep::bench
