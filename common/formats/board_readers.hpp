#pragma once

#include <cstdint>
#include <vector>

#include "common/formats/board_file.hpp"
#include "common/formats/text_lines.hpp"

// One reader for each format, for read_board to choose from. All throw FormatError.
namespace isosweep::formats {

BoardFile read_text_board(std::string_view text);
BoardFile read_rawvf(std::string_view text);
BoardFile read_tatham_id(std::string_view text);
BoardFile read_mbf(std::string_view bytes);
BoardFile read_evf(std::string_view bytes);

// Whether the first four bytes could begin an MBF file, and whether the length is what they say.
bool has_mbf_header(std::string_view bytes);
bool has_mbf_length(std::string_view bytes);

// Rows of '*', and '.' or '0'. There must be at least one.
MineLayout layout_from_lines(const std::vector<Line>& rows);
bool is_row_of_tiles(std::string_view text);

// Throws, with `place` first, unless a board with these figures can be played.
BoardSize checked_size(std::int64_t width, std::int64_t height, std::int64_t mines, const std::string& place);

// Throws unless the layout has as many mines as `place` says.
void check_mine_count(const MineLayout& layout, std::int64_t stated, const std::string& place);

}  // namespace isosweep::formats
