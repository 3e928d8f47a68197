#include <algorithm>

#include "common/formats/board_readers.hpp"
#include "common/formats/format_error.hpp"

namespace isosweep::formats {
namespace {

bool is_tile_symbol(char symbol) { return symbol == '*' || symbol == '.' || symbol == '0'; }
bool is_tile_gap(char symbol) { return symbol == ' ' || symbol == '\t'; }

std::int64_t tiles_in(const Line& row) {
  std::int64_t tiles = 0;
  for (std::size_t column = 0; column < row.text.size(); ++column) {
    const char symbol = row.text[column];
    if (is_tile_symbol(symbol)) {
      ++tiles;
    } else if (!is_tile_gap(symbol)) {
      throw FormatError(row.name() + ", column " + std::to_string(row.indent + column + 1) + " has " +
                        describe_character(symbol) + "; a tile is '*' for a mine, and '.' or '0' for none.");
    }
  }
  return tiles;
}

// Blank lines mean nothing, except that several generated boards in one file must not pass for one tall board.
void refuse_several_boards(const std::vector<Line>& rows) {
  struct Block {
    int rows = 0;
    std::int64_t mines = 0;
    bool operator==(const Block&) const = default;
  };
  std::vector<Block> blocks;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (row == 0 || rows[row].number > rows[row - 1].number + 1) blocks.emplace_back();
    ++blocks.back().rows;
    blocks.back().mines += std::count(rows[row].text.begin(), rows[row].text.end(), '*');
  }
  const Block first = blocks.front();
  const bool alike = std::all_of(blocks.begin(), blocks.end(), [&](const Block& block) { return block == first; });
  if (blocks.size() < 2 || !alike || first.rows < 3 || first.mines == 0) return;
  throw FormatError(rows[first.rows].name() + " seems to start a second board, with as many rows and mines as the " +
                    "first; keep one board in a file, or remove the empty lines if this is one board.");
}

}  // namespace

bool is_row_of_tiles(std::string_view text) {
  return std::all_of(text.begin(), text.end(),
                     [](char symbol) { return is_tile_symbol(symbol) || is_tile_gap(symbol); });
}

MineLayout layout_from_lines(const std::vector<Line>& rows) {
  const std::int64_t width = tiles_in(rows.front());
  MineLayout layout(checked_size(width, static_cast<std::int64_t>(rows.size()), 0, rows.front().name()));
  for (int y = 0; y < layout.size().height; ++y) {
    if (const std::int64_t tiles = tiles_in(rows[y]); tiles != width) {
      throw FormatError(rows[y].name() + " has " + std::to_string(tiles) + " tiles, but the first row has " +
                        std::to_string(width) + ".");
    }
    int x = 0;
    for (const char symbol : rows[y].text) {
      if (is_tile_symbol(symbol)) layout.set({x++, y}, symbol == '*');
    }
  }
  if (layout.mines() == layout.size().tiles()) {
    throw FormatError("Every tile from line " + std::to_string(rows.front().number) +
                      " on is a mine; a board needs a safe tile.");
  }
  return layout;
}

BoardFile read_text_board(std::string_view text) {
  std::vector<Line> rows;
  LineReader lines(text);
  while (const auto line = lines.next()) {
    if (rows.size() == max_board_side) {
      refuse_several_boards(rows);
      throw FormatError(line->name() + " is one row too many; a board has at most " + std::to_string(max_board_side) +
                        ".");
    }
    rows.push_back(*line);
  }
  if (rows.empty()) throw FormatError("The file is empty.");
  refuse_several_boards(rows);
  return {layout_from_lines(rows)};
}

std::string write_text_board(const MineLayout& layout) {
  const BoardSize size = layout.size();
  std::string text(static_cast<std::size_t>(size.width + 1) * size.height, '\n');
  const TileRect with_line_ends{0, 0, size.width + 1, size.height};
  for_each_tile(size.rect(),
                [&](TilePos tile) { text[with_line_ends.index(tile)] = layout.is_mine(tile) ? '*' : '.'; });
  return text;
}

}  // namespace isosweep::formats
