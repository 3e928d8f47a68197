#include "common/formats/board_readers.hpp"
#include "common/formats/format_error.hpp"
#include "common/text/ascii.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"

namespace isosweep::formats {
namespace {

struct StatedNumber {
  std::int64_t value = 0;
  std::string place;
};

struct RawvfHeader {
  std::optional<StatedNumber> width;
  std::optional<StatedNumber> height;
  std::optional<StatedNumber> mines;
};

void read_stated_number(const Line& line, std::string_view text, const std::string& key,
                        std::optional<StatedNumber>& field) {
  const auto value = parse_integer<std::int64_t>(text);
  if (!value) throw FormatError(line.name() + ": the " + key + " must be a whole number within a board's limits.");
  StatedNumber stated{*value, line.name()};
  if (field && field->value != stated.value) {
    throw FormatError(line.name() + " gives the " + key + " as " + std::to_string(stated.value) + ", but " +
                      lower_case(field->place) + " gave " + std::to_string(field->value) + ".");
  }
  field = std::move(stated);
}

// Reads up to and including the line "Board:".
RawvfHeader read_rawvf_header(LineReader& lines) {
  RawvfHeader header;
  int last_line = 0;
  while (const auto line = lines.next()) {
    last_line = line->number;
    const std::size_t colon = line->text.find(':');
    if (colon == std::string_view::npos) continue;
    const std::string key = lower_case(trimmed(line->text.substr(0, colon)));
    const std::string_view value = trimmed(line->text.substr(colon + 1));
    if (key == "width") read_stated_number(*line, value, key, header.width);
    if (key == "height") read_stated_number(*line, value, key, header.height);
    if (key == "mines") read_stated_number(*line, value, "number of mines", header.mines);
    if (key != "board") continue;
    if (header.width && header.height) return header;
    throw FormatError(line->name() + " starts the RawVF board, but no '" + (header.width ? "Height" : "Width") +
                      ":' line came before it.");
  }
  throw FormatError("The file starts like RawVF, but ends at line " + std::to_string(last_line) +
                    " without a 'Board:' line.");
}

std::vector<Line> read_rawvf_rows(LineReader& lines, int height, const std::string& place) {
  std::vector<Line> rows;
  const std::string promise = lower_case(place) + " gives a height of " + std::to_string(height);
  while (static_cast<int>(rows.size()) < height) {
    const auto line = lines.next();
    if (!line || line->text.find(':') != std::string_view::npos) {
      throw FormatError("The RawVF board is cut short after " + std::to_string(rows.size()) + " rows; " + promise +
                        ".");
    }
    rows.push_back(*line);
  }
  if (const auto line = lines.next();
      line && line->text.size() == rows.back().text.size() && is_row_of_tiles(line->text)) {
    throw FormatError(line->name() + " is one row too many; " + promise + ".");
  }
  return rows;
}

}  // namespace

bool resembles_rawvf(std::string_view text) {
  bool sized = false;
  LineReader lines(text);
  while (const auto line = lines.next()) {
    const std::size_t colon = line->text.find(':');
    if (colon == std::string_view::npos) {
      if (!sized && is_row_of_tiles(line->text)) return false;
      continue;
    }
    const std::string key = lower_case(trimmed(line->text.substr(0, colon)));
    if (key == "rawvf_version" || (sized && key == "board")) return true;
    sized = sized || key == "width" || key == "height";
  }
  return false;
}

BoardFile read_rawvf(std::string_view text) {
  LineReader lines(text);
  const auto [width, height, mines] = read_rawvf_header(lines);
  checked_size(width->value, 1, 0, width->place);
  const BoardSize size = checked_size(width->value, height->value, 0, height->place);
  const std::vector<Line> rows = read_rawvf_rows(lines, size.height, height->place);
  MineLayout layout = layout_from_lines(rows);
  if (layout.size() != size) {
    throw FormatError(rows.front().name() + " has " + std::to_string(layout.size().width) + " tiles, but " +
                      lower_case(width->place) + " gives a width of " + std::to_string(size.width) + ".");
  }
  if (mines) check_mine_count(layout, mines->value, mines->place);
  return {std::move(layout)};
}

}  // namespace isosweep::formats
