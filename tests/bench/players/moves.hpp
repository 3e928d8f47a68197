#pragma once

#include <functional>
#include <optional>
#include <random>

#include "common/board/mine_layout.hpp"
#include "common/board/rules.hpp"
#include "common/board/visible_area.hpp"

namespace isosweep::bench {

struct Move {
  enum class Kind : std::uint8_t { reveal, chord, flag, unflag };

  Kind kind = Kind::reveal;
  TilePos tile;      // which the move changes; for a chord, one of several
  TilePos number{};  // which a chord is made on

  // Whether a tile that now shows this has had the move made on it.
  [[nodiscard]] bool explains(Cell cell) const {
    return (kind == Kind::flag) == (cell == Cell::flagged) && (kind == Kind::unflag) == (cell == Cell::covered);
  }
  friend bool operator==(Move, Move) = default;
};

// The part of a board where one player moves.
struct Plot {
  const VisibleArea& tiles;
  TileRect rect;                            // lies within `tiles`, as do its neighbours on the board
  const MineLayout* layout = nullptr;       // where the generator chose the board itself
  std::function<bool(TilePos)> is_pending;  // a move is on its way there
  Rules rules{};
};

// A move that changes the board: what a single number proves, by a chord where that opens several tiles. Failing that,
// a right one by the layout, or else a guess. A finished plot has a flag lifted, to be put back by the next move.
// In an expedition the solver's certain move, within reach, takes the place of those.
std::optional<Move> choose_move(const Plot& plot, std::mt19937& random);

// A reveal of any covered tile that touches a number.
std::optional<Move> choose_guess(const VisibleArea& tiles, std::mt19937& random);

// Makes a right move on a whole board, with its floods.
void play_out(Move move, const MineLayout& layout, VisibleArea& board);

}  // namespace isosweep::bench
