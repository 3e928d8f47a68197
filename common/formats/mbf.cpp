#include "common/formats/board_readers.hpp"
#include "common/formats/format_error.hpp"

namespace isosweep::formats {
namespace {

constexpr std::size_t mbf_header_bytes = 4;
constexpr int max_mbf_side = 255;

int mbf_byte(std::string_view bytes, std::size_t offset) { return static_cast<unsigned char>(bytes[offset]); }
int mbf_mines(std::string_view bytes) { return mbf_byte(bytes, 2) * 256 + mbf_byte(bytes, 3); }
std::size_t mbf_length(int mines) { return mbf_header_bytes + 2 * static_cast<std::size_t>(mines); }

}  // namespace

bool has_mbf_header(std::string_view bytes) {
  return bytes.size() >= mbf_header_bytes && mbf_mines(bytes) < mbf_byte(bytes, 0) * mbf_byte(bytes, 1);
}

bool has_mbf_length(std::string_view bytes) {
  return bytes.size() >= mbf_header_bytes && bytes.size() == mbf_length(mbf_mines(bytes));
}

BoardFile read_mbf(std::string_view bytes) {
  using std::to_string;
  if (bytes.size() < mbf_header_bytes) throw FormatError("The MBF file is cut short in its 4-byte header.");
  const int mines = mbf_mines(bytes);
  MineLayout layout(checked_size(mbf_byte(bytes, 0), mbf_byte(bytes, 1), mines, "The MBF header"));
  const std::string board = to_string(layout.size().width) + "x" + to_string(layout.size().height) + " board";
  if (!has_mbf_length(bytes)) {
    throw FormatError(std::string("The MBF file is ") + (bytes.size() < mbf_length(mines) ? "cut short" : "too long") +
                      ": it has " + to_string(bytes.size()) + " bytes, but its header gives a " + board + " with " +
                      to_string(mines) + " mines, which takes " + to_string(mbf_length(mines)) + ".");
  }
  for (std::size_t offset = mbf_header_bytes; offset < bytes.size(); offset += 2) {
    const TilePos tile{mbf_byte(bytes, offset), mbf_byte(bytes, offset + 1)};
    const bool outside = !layout.size().contains(tile);
    if (outside || layout.is_mine(tile)) {
      throw FormatError("Byte " + to_string(offset) + " of the MBF file puts a mine at " + to_string(tile.x) + "," +
                        to_string(tile.y) + (outside ? ", outside the " + board + "." : ", which has one already."));
    }
    layout.set(tile, true);
  }
  return {std::move(layout)};
}

std::string write_mbf_board(const MineLayout& layout) {
  const BoardSize size = layout.size();
  if (size.width > max_mbf_side || size.height > max_mbf_side) {
    throw FormatError("MBF holds boards up to 255x255; this one is " + std::to_string(size.width) + "x" +
                      std::to_string(size.height) + ". Write it as text.");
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
