#include "common/formats/board_file.hpp"

#include <array>

#include "common/formats/board_readers.hpp"
#include "common/formats/format_error.hpp"
#include "common/formats/replay_file.hpp"
#include "common/formats/size_fault.hpp"
#include "common/text/ascii.hpp"
#include "common/text/encoding.hpp"
#include "common/text/files/pasted_path.hpp"
#include "common/text/files/read_file.hpp"
#include "common/text/url.hpp"

namespace isosweep::formats {
namespace {

Phrase known_board_formats() { return {"file_error.known_formats"}; }

[[noreturn]] void refuse_long_board_file() {
  throw FormatError("file_error.too_long", {{"most", max_board_file_bytes >> 20U}});
}

// On a given layout, the first reveal may have been a mine.
BoardFile board_of(const game::Replay& replay) {
  const auto start = game::first_reveal(replay);
  return {*replay.layout, start && !replay.layout->is_mine(*start) ? start : std::nullopt};
}

BoardFile read_any_text(std::string_view text) {
  const auto first = LineReader(text).next();
  if (!first) throw FormatError("file_error.empty");
  if (resembles_tatham_save(text)) return read_tatham_save(text);
  if (resembles_tatham_id(text)) return read_tatham_id(text);
  if (resembles_rawvf(text)) return read_rawvf(text);
  if (const auto bytes = bytes_in_spaced_hex(text)) return read_mbf(*bytes);
  if (resembles_text_board(text)) return read_text_board(text);
  if (lower_case(first->text.substr(0, 15)) == "isosweep-replay") return board_of(read_replay(text));
  throw FormatError(
      "file_error.unknown_text",
      {{"line", first->number}, {"character", describe_character(first->text[0])}, {"formats", known_board_formats()}});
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
  throw FormatError("file_error.utf16_cut", {{"byte", bytes.size()}});
}

std::string read_board_bytes(const std::filesystem::path& path) {
  FileContents file = read_file(path, max_board_file_bytes);
  if (file.error == std::errc::is_a_directory) throw FormatError("file_error.is_folder");
  if (file.error == std::errc::file_too_large) refuse_long_board_file();
  if (file.error == std::errc::io_error) throw FormatError("file_error.read_failed");
  if (file.error) throw FormatError("file_error.unreadable", {{"reason", phrase_for(file.error)}});
  return std::move(file.bytes);
}

}  // namespace

BoardSize checked_size(std::int64_t width, std::int64_t height, std::int64_t mines, const Phrase& place) {
  if (const auto fault = size_fault(width, height, mines)) {
    throw FormatError("file_error.with_place", {{"place", place}, {"reason", *fault}});
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

void check_mine_count(const MineLayout& layout, std::int64_t stated, const Phrase& place) {
  if (layout.mines() == stated) return;
  throw FormatError("file_error.mine_count", {{"place", place}, {"stated", stated}, {"found", layout.mines()}});
}

BoardFile read_board(std::string_view bytes) {
  if (bytes.size() > max_board_file_bytes) refuse_long_board_file();
  if (auto board = read_unsigned_format(bytes)) return std::move(*board);
  if (resembles_rmv(bytes)) return read_rmv(bytes);
  if (resembles_mvf(bytes)) {
    throw FormatError("file_error.is_mvf");
  }
  if (resembles_avf(bytes)) return read_avf(bytes);
  if (is_utf16(bytes)) return read_utf16(bytes);
  if (starts_like_text(bytes)) return read_any_text(bytes);
  if (resembles_evf(bytes)) return read_evf(bytes);
  if (resembles_mbf(bytes)) return read_mbf(bytes);
  throw FormatError("file_error.unknown_bytes", {{"formats", known_board_formats()}});
}

BoardFile load_board(const std::filesystem::path& path) {
  try {
    return read_board(read_board_bytes(path));
  } catch (const FormatError& error) {
    throw FormatError("file_error.with_path", {{"path", path.string()}, {"reason", error.reason()}});
  }
}

BoardFile load_pasted_board(std::string_view text) {
  const std::filesystem::path path = pasted_path(text);
  std::error_code ignored;
  const bool id = resembles_tatham_id(text) && percent_decoded(text).find_first_of(":#") != std::string::npos;
  return id && !std::filesystem::exists(path, ignored) ? read_tatham_id(text) : load_board(path);
}

}  // namespace isosweep::formats
