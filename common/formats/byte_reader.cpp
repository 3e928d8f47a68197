#include "common/formats/byte_reader.hpp"

#include <array>

#include "common/formats/format_error.hpp"

namespace isosweep::formats {
namespace {

Phrase describe_part(FilePart part) {
  constexpr std::array keys{"file_error.part.header", "file_error.part.text_fields", "file_error.part.device_id",
                            "file_error.part.board",  "file_error.part.mine_list",   "file_error.part.mine_bitmap"};
  return {keys[static_cast<std::size_t>(part)]};
}

}  // namespace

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

std::string_view ByteReader::take(std::size_t count, FilePart part) {
  if (count > bytes_.size() - offset_) {
    throw FormatError("file_error.binary.cut",
                      {{"format", format_}, {"byte", bytes_.size()}, {"part", describe_part(part)}});
  }
  offset_ += count;
  return bytes_.substr(offset_ - count, count);
}

int ByteReader::number(std::size_t size, FilePart part) {
  int value = 0;
  for (const char byte : take(size, part)) value = value * 256 + static_cast<unsigned char>(byte);
  return value;
}

MineLayout ByteReader::mines(BoardSize size, int count, MinePairs pairs) {
  MineLayout layout(size);
  while (layout.mines() < count) {
    const TilePos tile = pairs.tile_at(take(2, FilePart::mine_list), 0);
    if (!size.contains(tile) || layout.is_mine(tile)) {
      throw FormatError(size.contains(tile) ? "file_error.binary.mine_twice" : "file_error.binary.mine_outside",
                        {{"byte", offset_ - 2},
                         {"format", format_},
                         {"x", tile.x},
                         {"y", tile.y},
                         {"width", size.width},
                         {"height", size.height}});
    }
    layout.set(tile, true);
  }
  return layout;
}

}  // namespace isosweep::formats
