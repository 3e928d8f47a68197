#pragma once

#include <optional>
#include <string>

#include "common/board/geometry.hpp"
#include "common/board/logic.hpp"

// Which no-guess boards are worth asking the generator for. The limits are measured: a board beyond them is found only
// with luck.
namespace isosweep {

inline constexpr int min_hard_tiles = 36;

// How many moments a hard board has at which no one or two numbers prove anything: more from Expert's size on.
constexpr int fewest_hard_moments(BoardSize size) { return size.tiles() < 30 * 16 ? 1 : 3; }

constexpr int fewest_hard_mines(BoardSize size) { return 8 * fewest_hard_moments(size); }

constexpr int least_logic_side(BoardSize size, Logic logic) {
  if (logic != Logic::hard) return 4;
  if (fewest_hard_moments(size) > 1) return 6;
  return size.tiles() < 40 ? 5 : 4;
}

// For a board that is wide enough.
int most_no_guess_mines(BoardSize size);

enum class LogicObstacle : std::uint8_t {
  too_narrow,      // see least_logic_side
  too_small,       // min_hard_tiles
  too_large,       // max_hard_tiles
  too_few_mines,   // fewest_hard_mines
  too_many_mines,  // most_no_guess_mines
};

// What keeps a board from being made at this level with no guess. Its sides must pass board_problem.
std::optional<LogicObstacle> logic_obstacle(BoardSize size, int mines, Logic logic);
// The same as a sentence.
std::optional<std::string> logic_problem(BoardSize size, int mines, Logic logic);

}  // namespace isosweep
