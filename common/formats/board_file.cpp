#include "common/formats/board_file.hpp"

#include <array>

#include "common/board/board_limits.hpp"
#include "common/formats/board_readers.hpp"
#include "common/formats/format_error.hpp"
#include "common/text/ascii.hpp"
#include "common/text/encoding.hpp"
#include "common/text/files/pasted_path.hpp"
#include "common/text/files/read_file.hpp"
#include "common/text/percent.hpp"

namespace isosweep::formats {
namespace {

constexpr std::string_view known_board_formats =
    "rows of '*' and '.', MBF, RawVF, EVF 3 or 4, AVF, RMV, or a Tatham game ID, link or saved game";

[[noreturn]] void refuse_long_board_file() {
  throw FormatError("A board file is at most " + std::to_string(max_board_file_bytes >> 20U) + " MiB.");
}

BoardFile read_any_text(std::string_view text) {
  const auto first = LineReader(text).next();
  if (!first) throw FormatError("The file is empty.");
  if (resembles_tatham_save(text)) return read_tatham_save(text);
  if (resembles_tatham_id(text)) return read_tatham_id(text);
  if (resembles_rawvf(text)) return read_rawvf(text);
  if (resembles_text_board(text)) return read_text_board(text);
  if (lower_case(first->text.substr(0, 15)) == "isosweep-replay") {
    throw FormatError("This is an Isosweep replay, not a board file; open it as a replay.");
  }
  throw FormatError(first->name() + " starts with " + describe_character(first->text[0]) +
                    ", so this is not a board file: expected " + std::string(known_board_formats) + ".");
}

// Three formats have no signature, and can start like any other. A file that is consistent throughout is one of them.
std::optional<BoardFile> read_unsigned_format(std::string_view bytes) {
  for (const auto read : std::array{read_mbf, read_avf, read_evf}) {
    try {
      return read(bytes);
    } catch (const FormatError&) {  // NOLINT(bugprone-empty-catch): reported later if the file resembles the format
    }
  }
  return std::nullopt;
}

BoardFile read_utf16(std::string_view bytes) {
  if (bytes.size() % 2 == 0) return read_any_text(decode_text(bytes));
  throw FormatError("The UTF-16 text is cut short in the middle of a character, at byte " +
                    std::to_string(bytes.size()) + ".");
}

// Without a byte order mark, much binary data also starts as UTF-16 can; but every board starts in ASCII.
bool resembles_utf16(std::string_view bytes) {
  if (!is_utf16(bytes)) return false;
  return (bytes[0] != 0 && bytes[1] != 0) || bytes.size() < 4 || bytes[bytes[0] == 0 ? 2 : 3] == 0;
}

std::string read_board_bytes(const std::filesystem::path& path) {
  FileContents file = read_file(path, max_board_file_bytes);
  if (file.error == std::errc::is_a_directory) throw FormatError("This is a folder, not a board file.");
  if (file.error == std::errc::file_too_large) refuse_long_board_file();
  if (file.error == std::errc::io_error) throw FormatError("The file could not be read to its end.");
  if (file.error) throw FormatError(file.error.message() + ".");
  return std::move(file.bytes);
}

}  // namespace

BoardSize checked_size(std::int64_t width, std::int64_t height, std::int64_t mines, const std::string& place) {
  if (const auto problem = board_problem(width, height, mines)) throw FormatError(place + ": " + *problem);
  return {static_cast<int>(width), static_cast<int>(height)};
}

void check_mine_count(const MineLayout& layout, std::int64_t stated, const std::string& place) {
  if (layout.mines() == stated) return;
  throw FormatError(place + " gives " + std::to_string(stated) + " as the number of mines, but the board has " +
                    std::to_string(layout.mines()) + ".");
}

BoardFile read_board(std::string_view bytes) {
  if (bytes.size() > max_board_file_bytes) refuse_long_board_file();
  if (auto board = read_unsigned_format(bytes)) return std::move(*board);
  if (resembles_rmv(bytes)) return read_rmv(bytes);
  if (resembles_mvf(bytes)) {
    throw FormatError(
        "This is a Minesweeper Clone replay (MVF), which Isosweep cannot read; convert it to RawVF first.");
  }
  if (resembles_avf(bytes)) return read_avf(bytes);
  if (resembles_utf16(bytes)) return read_utf16(bytes);
  if (starts_like_text(bytes)) return read_any_text(bytes);
  if (resembles_evf(bytes)) return read_evf(bytes);
  if (resembles_mbf(bytes)) return read_mbf(bytes);
  throw FormatError("The first bytes are not those of a board file: expected " + std::string(known_board_formats) +
                    ".");
}

BoardFile load_board(const std::filesystem::path& path) {
  try {
    return read_board(read_board_bytes(path));
  } catch (const FormatError& error) {
    throw FormatError(path.string() + ": " + error.what());
  }
}

BoardFile load_pasted_board(std::string_view text) {
  const std::filesystem::path path = pasted_path(text);
  std::error_code ignored;
  const bool id = resembles_tatham_id(text) && percent_decoded(text).find_first_of(":#") != std::string::npos;
  return id && !std::filesystem::exists(path, ignored) ? read_tatham_id(text) : load_board(path);
}

}  // namespace isosweep::formats
