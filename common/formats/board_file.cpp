#include "common/formats/board_file.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "common/board/board_limits.hpp"
#include "common/formats/board_readers.hpp"
#include "common/formats/format_error.hpp"

namespace isosweep::formats {
namespace {

constexpr std::string_view known_board_formats = "rows of '*' and '.', MBF, RawVF, EVF 3 or 4, or a Tatham game ID";

bool starts_like_tatham_id(std::string_view line) {
  const std::size_t digits = line.find_first_not_of("0123456789");
  return digits > 0 && digits != std::string_view::npos && line[0] != '0' &&
         (line[digits] == 'x' || line[digits] == 'X');
}

bool has_rawvf_field(LineReader lines) {
  constexpr int lines_to_look_at = 4;
  for (int count = 0; count < lines_to_look_at; ++count) {
    const auto line = lines.next();
    if (!line || is_row_of_tiles(line->text)) return false;
    if (line->text.find(':') != std::string_view::npos) return true;
  }
  return false;
}

BoardFile read_any_text(std::string_view text) {
  const auto first = LineReader(text).next();
  if (!first) throw FormatError("The file is empty.");
  if (starts_like_tatham_id(first->text)) return read_tatham_id(text);
  if (has_rawvf_field(LineReader(text))) return read_rawvf(text);
  if (is_row_of_tiles(first->text.substr(0, 1))) return read_text_board(text);
  throw FormatError(first->name() + " starts with " + describe_character(first->text[0]) +
                    ", so this is not a board file: expected " + std::string(known_board_formats) + ".");
}

BoardFile read_any_binary(std::string_view bytes) {
  if (bytes[0] == 3 || bytes[0] == 4) {
    try {
      return read_evf(bytes);
    } catch (const FormatError&) {
      // A damaged MBF board that is three or four wide starts the same way, but has a column next.
      const bool column_next = bytes.size() > 4 && static_cast<unsigned char>(bytes[4]) < bytes[0];
      if (!column_next || !has_mbf_header(bytes)) throw;
    }
  }
  if (bytes.size() % 2 != 0 && decode_utf16(bytes.substr(0, bytes.size() - 1))) {
    throw FormatError("The UTF-16 text is cut short in the middle of a character, at byte " +
                      std::to_string(bytes.size()) + ".");
  }
  if (has_mbf_header(bytes) || has_mbf_length(bytes)) return read_mbf(bytes);
  throw FormatError("The first bytes are not those of a board file: expected " + std::string(known_board_formats) +
                    ".");
}

std::string read_limited(const std::filesystem::path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw FormatError("This is a folder, not a board file.");
  std::ifstream file(path, std::ios::binary);
  if (!file) throw FormatError(std::generic_category().message(errno) + ".");
  // A pipe has no size to ask for, so the limit is applied while reading.
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (file && bytes.size() <= max_board_file_bytes) {
    file.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (file.bad()) throw FormatError("The file could not be read to its end.");
  return bytes;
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
  if (bytes.size() > max_board_file_bytes) {
    throw FormatError("A board file is at most " + std::to_string(max_board_file_bytes >> 20U) + " MiB.");
  }
  // MBF has no magic number and can start like any other format, so it is known by being consistent throughout.
  if (has_mbf_length(bytes)) {
    try {
      return read_mbf(bytes);
    } catch (const FormatError&) {  // NOLINT(bugprone-empty-catch): reported below if nothing else fits
    }
  }
  if (const auto text = decode_utf16(bytes)) return read_any_text(*text);
  return starts_like_text(bytes) ? read_any_text(bytes) : read_any_binary(bytes);
}

BoardFile load_board(const std::filesystem::path& path) {
  try {
    return read_board(read_limited(path));
  } catch (const FormatError& error) {
    throw FormatError(path.string() + ": " + error.what());
  }
}

}  // namespace isosweep::formats
