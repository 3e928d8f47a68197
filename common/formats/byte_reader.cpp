#include "common/formats/byte_reader.hpp"

#include "common/formats/format_error.hpp"

namespace isosweep::formats {

TilePos MinePairs::tile_at(std::string_view bytes, std::size_t offset) const {
  const int first = byte_at(bytes, offset) - origin;
  const int second = byte_at(bytes, offset + 1) - origin;
  return row_first ? TilePos{second, first} : TilePos{first, second};
}

bool MinePairs::fit(std::string_view bytes, BoardSize size, int at_least) const {
  MineLayout layout(size);
  for (std::size_t offset = 0; offset + 1 < bytes.size(); offset += 2) {
    const TilePos tile = tile_at(bytes, offset);
    if (!size.contains(tile) || layout.is_mine(tile)) return false;
    layout.set(tile, true);
  }
  return layout.mines() >= at_least;
}

std::string_view ByteReader::take(std::size_t count, std::string_view part) {
  if (count > bytes_.size() - offset_) {
    throw FormatError("The " + format_ + " file is cut short at byte " + std::to_string(bytes_.size()) + ", in its " +
                      std::string(part) + ".");
  }
  offset_ += count;
  return bytes_.substr(offset_ - count, count);
}

int ByteReader::number(std::size_t size, std::string_view part) {
  int value = 0;
  for (const char byte : take(size, part)) value = value * 256 + static_cast<unsigned char>(byte);
  return value;
}

MineLayout ByteReader::mines(BoardSize size, int count, MinePairs pairs) {
  using std::to_string;
  MineLayout layout(size);
  while (layout.mines() < count) {
    const TilePos tile = pairs.tile_at(take(2, "list of mines"), 0);
    if (!size.contains(tile) || layout.is_mine(tile)) {
      const std::string outside = ", outside the " + to_string(size.width) + "x" + to_string(size.height) + " board.";
      throw FormatError("Byte " + to_string(offset_ - 2) + " of the " + format_ + " file puts a mine at " +
                        to_string(tile.x) + "," + to_string(tile.y) +
                        (size.contains(tile) ? ", which has one already." : outside));
    }
    layout.set(tile, true);
  }
  return layout;
}

}  // namespace isosweep::formats
