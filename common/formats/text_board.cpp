#include <algorithm>

#include "common/formats/board_readers.hpp"
#include "common/formats/format_error.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"

namespace isosweep::formats {
namespace {

bool is_tile_symbol(char symbol) { return symbol == '*' || symbol == '.' || (symbol >= '0' && symbol <= '8'); }
bool is_cell_separator(char symbol) { return symbol == ',' || symbol == ';'; }

// The bytes at the start of the text that only set tiles apart.
std::size_t gap_length(std::string_view text) {
  if (text[0] == ' ' || text[0] == '\t' || text[0] == '"' || is_cell_separator(text[0])) return 1;
  return text.starts_with(no_break_space) ? no_break_space.size() : 0;
}

Phrase place_in(const Line& row, std::size_t offset) {
  return {"file_error.place.column", {{"line", row.number}, {"column", row.indent + offset + 1}}};
}

// A spreadsheet may pad its rows with empty cells. One between tiles could as well be a safe tile, so it is refused.
struct RowShape {
  std::int64_t tiles = 0;
  int cells_before = 0;
  bool numbered = false;
};

RowShape shape_of(const Line& row) {
  RowShape shape;
  int separators = 0;
  for (std::size_t offset = 0; offset < row.text.size(); ++offset) {
    const char symbol = row.text[offset];
    if (is_tile_symbol(symbol)) {
      if (shape.tiles++ == 0) {
        shape.cells_before = separators;
      } else if (separators > 1) {
        throw FormatError("file_error.text.empty_cell", {{"place", place_in(row, offset)}});
      }
      separators = 0;
      shape.numbered = shape.numbered || symbol > '0';
    } else if (const std::size_t gap = gap_length(row.text.substr(offset)); gap > 0) {
      separators += is_cell_separator(symbol) ? 1 : 0;
      offset += gap - 1;
    } else {
      throw FormatError("file_error.text.no_tile",
                        {{"place", place_in(row, offset)}, {"character", describe_character(symbol)}});
    }
  }
  return shape;
}

// Some programs write 1 for a mine, and such a file must not pass for a board without any.
void check_numbers(const Line& row, int y, const MineLayout& layout) {
  int x = -1;
  for (std::size_t offset = 0; offset < row.text.size(); ++offset) {
    const char symbol = row.text[offset];
    if (!is_tile_symbol(symbol)) continue;
    const int around = layout.adjacent_mines({++x, y});
    if (symbol <= '0' || symbol - '0' == around) continue;
    throw FormatError(
        "file_error.text.wrong_number",
        {{"place", place_in(row, offset)},
         {"character", describe_character(symbol)},
         {"mines", Phrase{around == 1 ? "file_error.text.one_mine" : "file_error.text.mines", {{"mines", around}}}}});
  }
}

// Skips a spreadsheet's empty rows and its "sep=;" line, and the fence round a board that was posted in a chat.
std::optional<Line> next_row(LineReader& lines) {
  while (const auto line = lines.next()) {
    const std::string_view text = line->text;
    const bool fence = text.starts_with("```") && text.find_first_of("*.") == std::string_view::npos;
    const bool empty = text.find_first_not_of(",;\" \t") == std::string_view::npos;
    if (!fence && !empty && text != "sep=," && text != "sep=;") return line;
  }
  return std::nullopt;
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
  throw FormatError("file_error.text.second_board", {{"line", rows[first.rows].number}});
}

// The two sides in either order, and perhaps the mines. Empty if the line is anything else.
std::vector<int> figures_of_size(std::string_view line) {
  std::vector<int> figures;
  for (; !line.empty() && figures.size() <= 3; line = trimmed(line)) {
    const auto figure = line[0] != '0' || figures.size() == 2 ? take_integer(line) : std::nullopt;
    if (!figure) return {};
    figures.push_back(*figure);
  }
  return figures.size() == 2 || figures.size() == 3 ? figures : std::vector<int>();
}

// A line such as "2 2" can be a row of numbers too. It is taken for one if it is spaced as the next row is.
bool starts_with_size(const std::vector<Line>& rows) {
  const std::vector<int> figures = figures_of_size(rows.front().text);
  if (figures.empty() || rows.size() < 2) return false;
  const std::int64_t width = shape_of(rows[1]).tiles;
  if (!is_row_of_tiles(rows.front().text) || shape_of(rows.front()).tiles != width) return true;
  const bool fits =
      std::minmax<std::int64_t>({figures[0], figures[1]}) == std::minmax<std::int64_t>({width, std::ssize(rows) - 1});
  return fits && std::ssize(rows[1].text) == width;
}

BoardFile board_under_size(std::vector<Line> rows) {
  const Line heading = rows.front();
  const std::vector<int> figures = figures_of_size(heading.text);
  rows.erase(rows.begin());
  // Programming exercises end their boards so.
  if (rows.size() > 1 && rows.back().text == "0 0" && rows.front().text.find(' ') == std::string_view::npos)
    rows.pop_back();
  MineLayout layout = layout_from_lines(rows);
  const auto [width, height] = layout.size();
  if (std::minmax({figures[0], figures[1]}) != std::minmax({width, height})) {
    throw FormatError("file_error.text.wrong_size", {{"line", heading.number},
                                                     {"first", figures[0]},
                                                     {"second", figures[1]},
                                                     {"width", width},
                                                     {"height", height}});
  }
  if (figures.size() == 3) check_mine_count(layout, figures[2], heading.place());
  return {std::move(layout)};
}

}  // namespace

bool is_row_of_tiles(std::string_view text) {
  while (!text.empty()) {
    const std::size_t length = is_tile_symbol(text[0]) ? 1 : gap_length(text);
    if (length == 0) return false;
    text.remove_prefix(length);
  }
  return true;
}

bool resembles_text_board(std::string_view text) {
  LineReader lines(text);
  const auto first = next_row(lines);
  if (!first) return false;
  if (const auto second = next_row(lines);
      second && is_row_of_tiles(second->text) && !figures_of_size(first->text).empty())
    return true;
  const std::string_view start = first->text.substr(0, 256);
  const auto tiles = std::count_if(start.begin(), start.end(), is_tile_symbol);
  const auto strange =
      std::count_if(start.begin(), start.end(), [](char symbol) { return !is_row_of_tiles({&symbol, 1}); });
  return is_row_of_tiles(first->text) || (is_tile_symbol(start[0]) && tiles >= strange);
}

MineLayout layout_from_lines(const std::vector<Line>& rows) {
  const RowShape first = shape_of(rows.front());
  MineLayout layout(checked_size(first.tiles, static_cast<std::int64_t>(rows.size()), 0, rows.front().place()));
  bool numbered = false;
  for (int y = 0; y < layout.size().height; ++y) {
    const RowShape shape = shape_of(rows[y]);
    if (shape.tiles != first.tiles) {
      throw FormatError("file_error.text.uneven",
                        {{"line", rows[y].number}, {"tiles", shape.tiles}, {"first", first.tiles}});
    }
    if (shape.cells_before != first.cells_before) {
      throw FormatError("file_error.text.shifted", {{"line", rows[y].number}});
    }
    numbered = numbered || shape.numbered;
    int x = 0;
    for (const char symbol : rows[y].text) {
      if (is_tile_symbol(symbol)) layout.set({x++, y}, symbol == '*');
    }
  }
  for (int y = 0; numbered && y < layout.size().height; ++y) check_numbers(rows[y], y, layout);
  if (layout.mines() == layout.size().tiles()) {
    throw FormatError("file_error.text.all_mines", {{"line", rows.front().number}});
  }
  return layout;
}

BoardFile read_text_board(std::string_view text) {
  std::vector<Line> rows;
  LineReader lines(text);
  while (const auto line = next_row(lines)) {
    if (rows.size() >= max_board_side && (rows.size() > max_board_side || !starts_with_size(rows))) {
      refuse_several_boards(rows);
      throw FormatError("file_error.text.too_many_rows", {{"line", line->number}, {"most", max_board_side}});
    }
    rows.push_back(*line);
  }
  if (rows.empty()) throw FormatError("file_error.empty");
  if (starts_with_size(rows)) return board_under_size(std::move(rows));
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
