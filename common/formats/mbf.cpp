#include <algorithm>
#include <charconv>

#include "common/formats/board_readers.hpp"
#include "common/formats/byte_reader.hpp"
#include "common/formats/format_error.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"

namespace isosweep::formats {
namespace {

constexpr std::size_t mbf_header_bytes = 4;
constexpr int max_mbf_side = 255;

BoardSize mbf_size(std::string_view bytes) { return {byte_at(bytes, 0), byte_at(bytes, 1)}; }
int mbf_mines(std::string_view bytes) { return byte_at(bytes, 2) * 256 + byte_at(bytes, 3); }
std::size_t mbf_length(int mines) { return mbf_header_bytes + 2 * static_cast<std::size_t>(mines); }

// Whether the header is possible, and the mines fit it as far as they go, which is too far for chance.
bool starts_with_mbf_board(std::string_view bytes) {
  if (bytes.size() < mbf_header_bytes || mbf_mines(bytes) >= mbf_size(bytes).tiles()) return false;
  const std::string_view list = bytes.substr(mbf_header_bytes, mbf_length(mbf_mines(bytes)) - mbf_header_bytes);
  return MinePairs{}.fit(list, mbf_size(bytes), std::clamp(mbf_mines(bytes) / 2, 1, 8));
}

}  // namespace

std::optional<std::string> bytes_in_spaced_hex(std::string_view text) {
  std::string bytes;
  LineReader lines(text);
  while (const auto line = lines.next()) {
    for (std::string_view rest = line->text; !rest.empty(); rest = trimmed(rest.substr(2))) {
      const std::string_view word = rest.substr(0, rest.substr(0, 3).find_first_of(" \t"));
      const auto byte = parse_integer<std::uint8_t>(word, 16);
      if (word.size() != 2 || !byte) return std::nullopt;
      bytes += static_cast<char>(*byte);
    }
  }
  if (bytes.size() < mbf_header_bytes || bytes.find_first_not_of('\0') == std::string::npos) return std::nullopt;
  return bytes;
}

bool has_mbf_length(std::string_view bytes) {
  return bytes.size() >= mbf_header_bytes && bytes.size() == mbf_length(mbf_mines(bytes));
}

bool resembles_mbf(std::string_view bytes) {
  return has_mbf_length(bytes) || (starts_with_mbf_board(bytes) && bytes.size() <= 2 * mbf_length(mbf_mines(bytes)));
}

bool resembles_mvf(std::string_view bytes) {
  if (bytes.starts_with("\x11Minesweeper Clone")) return true;
  // Before version 0.97 it had no signature, but a standard board as in MBF, and then the moves.
  if (!starts_with_mbf_board(bytes) || resembles_mbf(bytes)) return false;
  const BoardSize size = mbf_size(bytes);
  return size == BoardSize{8, 8} || size == BoardSize{16, 16} || size == BoardSize{30, 16};
}

BoardFile read_mbf(std::string_view bytes) {
  ByteReader reader(bytes, "MBF");
  if (bytes.size() < mbf_header_bytes) throw FormatError("file_error.mbf.header_cut");
  const int mines = mbf_mines(bytes);
  const BoardSize size = checked_size(byte_at(bytes, 0), byte_at(bytes, 1), mines, reader.header_place());
  if (!has_mbf_length(bytes)) {
    throw FormatError(bytes.size() < mbf_length(mines) ? "file_error.mbf.cut" : "file_error.mbf.long",
                      {{"bytes", bytes.size()},
                       {"width", size.width},
                       {"height", size.height},
                       {"mines", mines},
                       {"needed", mbf_length(mines)}});
  }
  reader.take(mbf_header_bytes, FilePart::header);
  return {reader.mines(size, mines, {})};
}

std::string write_mbf_board(const MineLayout& layout) {
  const BoardSize size = layout.size();
  if (size.width > max_mbf_side || size.height > max_mbf_side) {
    throw FormatError("file_error.mbf.large_board", {{"width", size.width}, {"height", size.height}});
  }
  std::string bytes;
  const auto append = [&](int first, int second) { bytes += {static_cast<char>(first), static_cast<char>(second)}; };
  append(size.width, size.height);
  append(layout.mines() / 256, layout.mines() % 256);
  for_each_tile(size.rect(), [&](TilePos tile) {
    if (layout.is_mine(tile)) append(tile.x, tile.y);
  });
  return bytes;
}

}  // namespace isosweep::formats
