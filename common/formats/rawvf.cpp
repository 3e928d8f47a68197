#include "common/formats/board_readers.hpp"
#include "common/formats/format_error.hpp"
#include "common/text/ascii.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"

namespace isosweep::formats {
namespace {

struct StatedNumber {
  std::int64_t value = 0;
  Line line;
};

struct RawvfHeader {
  std::optional<StatedNumber> width;
  std::optional<StatedNumber> height;
  std::optional<StatedNumber> mines;
};

void read_stated_number(const Line& line, std::string_view text, const Phrase& what,
                        std::optional<StatedNumber>& field) {
  const auto value = parse_integer<std::int64_t>(text);
  if (!value) throw FormatError("file_error.rawvf.no_number", {{"line", line.number}, {"what", what}});
  if (field && field->value != *value) {
    throw FormatError("file_error.rawvf.contradiction", {{"line", line.number},
                                                         {"what", what},
                                                         {"value", *value},
                                                         {"earlier_line", field->line.number},
                                                         {"earlier", field->value}});
  }
  field = StatedNumber{*value, line};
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
    if (key == "width") read_stated_number(*line, value, {"file_error.width"}, header.width);
    if (key == "height") read_stated_number(*line, value, {"file_error.height"}, header.height);
    if (key == "mines") read_stated_number(*line, value, {"file_error.mines"}, header.mines);
    if (key != "board") continue;
    if (header.width && header.height) return header;
    throw FormatError("file_error.rawvf.no_size",
                      {{"line", line->number}, {"keyword", header.width ? "Height" : "Width"}});
  }
  throw FormatError("file_error.rawvf.no_board", {{"line", last_line}});
}

std::vector<Line> read_rawvf_rows(LineReader& lines, int height, int height_line) {
  std::vector<Line> rows;
  while (static_cast<int>(rows.size()) < height) {
    const auto line = lines.next();
    if (!line || line->text.find(':') != std::string_view::npos) {
      throw FormatError("file_error.rawvf.few_rows",
                        {{"rows", rows.size()}, {"height_line", height_line}, {"height", height}});
    }
    rows.push_back(*line);
  }
  if (const auto line = lines.next();
      line && line->text.size() == rows.back().text.size() && is_row_of_tiles(line->text)) {
    throw FormatError("file_error.rawvf.many_rows",
                      {{"line", line->number}, {"height_line", height_line}, {"height", height}});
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
  checked_size(width->value, 1, 0, width->line.place());
  const BoardSize size = checked_size(width->value, height->value, 0, height->line.place());
  const std::vector<Line> rows = read_rawvf_rows(lines, size.height, height->line.number);
  MineLayout layout = layout_from_lines(rows);
  if (layout.size() != size) {
    throw FormatError("file_error.rawvf.wrong_width", {{"line", rows.front().number},
                                                       {"tiles", layout.size().width},
                                                       {"width_line", width->line.number},
                                                       {"width", size.width}});
  }
  if (mines) check_mine_count(layout, mines->value, mines->line.place());
  return {std::move(layout)};
}

}  // namespace isosweep::formats
