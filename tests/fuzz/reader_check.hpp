#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>

#include "common/board/board_limits.hpp"
#include "common/formats/board_readers.hpp"
#include "common/formats/format_error.hpp"

namespace isosweep::testing {

// A reader either refuses its input in one line, or gives a playable board that survives being written and read.
inline int check_reader(formats::BoardFile (*read)(std::string_view), const std::uint8_t* data, std::size_t size) {
  const auto require = [](bool condition) {
    if (!condition) std::abort();
  };
  std::optional<formats::BoardFile> file;
  try {
    file = read({reinterpret_cast<const char*>(data), size});
  } catch (const formats::FormatError& error) {
    const std::string_view message = error.what();
    require(message.ends_with('.') && message.find('\n') == std::string_view::npos);
    return 0;
  }
  const MineLayout& layout = file->layout;
  const BoardSize board = layout.size();
  require(!board_problem(board.width, board.height, layout.mines()));
  require(!file->start || (board.contains(*file->start) && !layout.is_mine(*file->start)));
  require(formats::read_board(formats::write_text_board(layout)).layout == layout);
  if (board.width <= 255 && board.height <= 255) {
    require(formats::read_board(formats::write_mbf_board(layout)).layout == layout);
  }
  return 0;
}

}  // namespace isosweep::testing
