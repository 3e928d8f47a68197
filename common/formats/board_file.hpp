#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "common/board/mine_layout.hpp"

namespace isosweep::formats {

// Room for the largest board as UTF-16 text with CRLF.
inline constexpr std::size_t max_board_file_bytes = std::size_t{136} << 20U;

struct BoardFile {
  MineLayout layout;
  std::optional<TilePos> start{};  // where the format records one; always a safe tile
};

// Plain text, MBF, RawVF, EVF, AVF, RMV, a replay, or a Tatham game ID, link or saved game, recognised by content.
// Throws FormatError, with a sentence that names the cause and the place.
BoardFile read_board(std::string_view bytes);

// As read_board; the sentence starts with the path.
BoardFile load_board(const std::filesystem::path& path);

// From what a person types, pastes or drops: a file, as pasted_path finds it, or else a Tatham game ID or link itself.
BoardFile load_pasted_board(std::string_view text);

// Rows of '*' and '.', each ended by a line feed.
std::string write_text_board(const MineLayout& layout);

// Throws FormatError if the board is more than 255 tiles either way.
std::string write_mbf_board(const MineLayout& layout);

}  // namespace isosweep::formats
