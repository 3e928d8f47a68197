#pragma once

#include <cstdint>
#include <vector>

#include "common/formats/board_file.hpp"
#include "common/formats/text_lines.hpp"

// One reader for each format, for read_board to choose from. All throw FormatError.
namespace isosweep::formats {

BoardFile read_text_board(std::string_view text);
BoardFile read_rawvf(std::string_view text);
BoardFile read_tatham_id(std::string_view text);  // or a web link that holds one
BoardFile read_tatham_save(std::string_view text);
BoardFile read_mbf(std::string_view bytes);
BoardFile read_evf(std::string_view bytes);
BoardFile read_avf(std::string_view bytes);
BoardFile read_rmv(std::string_view bytes);

// Whether there is enough of the format in a file, which may be damaged, for a refusal to call it by that name.
bool resembles_text_board(std::string_view text);
bool resembles_rawvf(std::string_view text);
bool resembles_tatham_id(std::string_view text);
bool resembles_tatham_save(std::string_view text);
bool resembles_mbf(std::string_view bytes);
bool resembles_evf(std::string_view bytes);
bool resembles_avf(std::string_view bytes);
bool resembles_rmv(std::string_view bytes);
bool resembles_mvf(std::string_view bytes);

// Nothing unless the text is four or more words of two hexadecimal digits, and no row of zeros.
std::optional<std::string> bytes_in_spaced_hex(std::string_view text);

// Whether the length is what the first four bytes say, if they are an MBF header.
bool has_mbf_length(std::string_view bytes);

// Rows as in the text format. There must be at least one.
MineLayout layout_from_lines(const std::vector<Line>& rows);
bool is_row_of_tiles(std::string_view text);

// Throws, with `place` first, unless a board with these figures can be played.
BoardSize checked_size(std::int64_t width, std::int64_t height, std::int64_t mines, const Phrase& place);

// Throws unless the layout has as many mines as `place` says.
void check_mine_count(const MineLayout& layout, std::int64_t stated, const Phrase& place);

}  // namespace isosweep::formats
