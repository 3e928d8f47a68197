#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace isosweep {

// What players see on a tile. The values 0 to 8 are revealed tiles with that many mines beside them. Saved games hold
// these values.
enum class Cell : std::uint8_t {
  zero = 0,
  eight = 8,
  covered = 9,
  flagged = 10,
  hit_mine = 11,
  missed_mine = 12,  // after a loss
  wrong_flag = 13,   // after a loss
  lantern = 14,      // a number that another player holds, and nine more for their other colours; never saved
};

inline constexpr std::string_view cell_symbols = "012345678#F*mxabcdefghij";

constexpr Cell number_cell(int mines) { return static_cast<Cell>(mines); }
constexpr bool is_number(Cell cell) { return cell <= Cell::eight; }
constexpr Cell lantern_cell(int color) { return static_cast<Cell>(static_cast<int>(Cell::lantern) + color); }
constexpr bool is_lantern(Cell cell) { return cell >= Cell::lantern; }
constexpr int lantern_color(Cell cell) { return static_cast<int>(cell) - static_cast<int>(Cell::lantern); }
constexpr bool is_open(Cell cell) { return is_number(cell) || is_lantern(cell); }
constexpr int number_of(Cell cell) { return static_cast<int>(cell); }

constexpr char to_symbol(Cell cell) { return cell_symbols[static_cast<std::size_t>(cell)]; }
constexpr std::optional<Cell> cell_from_symbol(char symbol) {
  const std::size_t index = cell_symbols.find(symbol);
  if (index == std::string_view::npos) return std::nullopt;
  return static_cast<Cell>(index);
}

}  // namespace isosweep
