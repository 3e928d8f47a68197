#pragma once

#include <functional>
#include <optional>
#include <random>

#include "common/board/mine_layout.hpp"
#include "common/board/visible_area.hpp"

namespace isosweep::bench {

struct Move {
  enum class Kind : std::uint8_t { reveal, flag, unflag };

  Kind kind = Kind::reveal;
  TilePos tile;

  // Whether a tile that now shows this has had the move made on it.
  [[nodiscard]] bool explains(Cell cell) const {
    return kind == (cell == Cell::flagged ? Kind::flag : cell == Cell::covered ? Kind::unflag : Kind::reveal);
  }
  friend bool operator==(Move, Move) = default;
};

// The part of a board where one player moves.
struct Plot {
  const VisibleArea& tiles;
  TileRect rect;                            // lies within `tiles`, as do its neighbours on the board
  const MineLayout* layout = nullptr;       // where the generator chose the board itself
  std::function<bool(TilePos)> is_pending;  // a move is on its way there
};

// A move that changes the board: a right one by the layout, or else by what a single number proves, or else a guess.
// A finished plot has a flag lifted, to be put back by the next move.
std::optional<Move> choose_move(const Plot& plot, std::mt19937& random);

}  // namespace isosweep::bench
