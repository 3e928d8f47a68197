#include "common/board/mine_layout.hpp"

#include <bit>
#include <stdexcept>

namespace isosweep {
namespace {

// Up to eight bytes, the first lowest. Compilers make one load of the unrolled loop.
std::uint64_t word_at(std::span<const std::uint8_t> bytes) {
  std::uint64_t word = 0;
  if (bytes.size() >= 8) {
#pragma GCC unroll 8
    for (std::size_t byte = 0; byte < 8; ++byte) word |= std::uint64_t{bytes[byte]} << (8 * byte);
  } else {
    for (std::size_t byte = 0; byte < bytes.size(); ++byte) word |= std::uint64_t{bytes[byte]} << (8 * byte);
  }
  return word;
}

void put_word(std::span<std::uint8_t> bytes, std::uint64_t word) {
  if (bytes.size() >= 8) {
#pragma GCC unroll 8
    for (std::size_t byte = 0; byte < 8; ++byte) bytes[byte] = static_cast<std::uint8_t>(word >> (8 * byte));
  } else {
    for (std::size_t byte = 0; byte < bytes.size(); ++byte) bytes[byte] = static_cast<std::uint8_t>(word >> (8 * byte));
  }
}

std::uint64_t with_each_byte_mirrored(std::uint64_t word) {
  const auto swap = [&](std::uint64_t low, unsigned width) { word = (word & low) << width | (word >> width & low); };
  swap(0x5555'5555'5555'5555, 1);
  swap(0x3333'3333'3333'3333, 2);
  swap(0x0F0F'0F0F'0F0F'0F0F, 4);
  return word;
}

}  // namespace

MineLayout::MineLayout(BoardSize size)
    : size_(size),
      stride_(static_cast<std::size_t>(size.width + 1) / 8 + 2),
      bytes_(stride_ * static_cast<std::size_t>(size.height + 2)) {}

MineLayout MineLayout::from_rows(const std::vector<std::string>& rows) {
  if (rows.empty() || rows.front().empty()) throw std::invalid_argument("A layout needs at least one tile.");
  const std::size_t width = rows.front().size();
  if (width > max_board_side || rows.size() > max_board_side) {
    throw std::invalid_argument("A board is at most " + std::to_string(max_board_side) + " tiles each way.");
  }
  MineLayout layout({static_cast<int>(width), static_cast<int>(rows.size())});
  for (int y = 0; y < layout.size_.height; ++y) {
    const std::string& row = rows[y];
    if (const std::size_t column = row.find_first_not_of("*."); column != std::string::npos) {
      throw std::invalid_argument("Row " + std::to_string(y + 1) + ", column " + std::to_string(column + 1) +
                                  " of the layout is neither '*' nor '.'.");
    }
    if (row.size() != width) {
      throw std::invalid_argument("Row " + std::to_string(y + 1) + " of the layout has " + std::to_string(row.size()) +
                                  " tiles, but row 1 has " + std::to_string(width) + ".");
    }
    for (int x = 0; x < layout.size_.width; ++x) layout.set({x, y}, row[x] == '*');
  }
  return layout;
}

std::vector<std::string> MineLayout::rows() const {
  std::vector<std::string> result(static_cast<std::size_t>(size_.height));
  for_each_tile(size_.rect(), [&](TilePos tile) { result[tile.y] += is_mine(tile) ? '*' : '.'; });
  return result;
}

MineLayout MineLayout::from_bitmap(BoardSize size, std::span<const std::uint8_t> bitmap) {
  if (bitmap.size() != bitmap_bytes(size)) {
    throw std::invalid_argument("The mine bitmap has " + std::to_string(bitmap.size()) + " bytes; the board needs " +
                                std::to_string(bitmap_bytes(size)) + ".");
  }
  MineLayout layout(size);
  layout.add_bitmap_piece(0, bitmap);
  return layout;
}

void MineLayout::add_bitmap_piece(std::size_t offset, std::span<const std::uint8_t> piece) {
  // So many fit a word however they lie in their bytes.
  constexpr int tiles_at_once = 56;
  const auto first = static_cast<int>(8 * offset);
  const int bits = std::min(static_cast<int>(8 * piece.size()), size_.tiles() - first);
  TilePos tile{first % size_.width, first / size_.width};
  for (int bit = 0; bit < bits;) {
    const int count = std::min({tiles_at_once, size_.width - tile.x, bits - bit});
    const std::uint64_t read = with_each_byte_mirrored(word_at(piece.subspan(static_cast<std::size_t>(bit) / 8)));
    const std::uint64_t mines = read >> (bit % 8) & ((std::uint64_t{1} << count) - 1);
    const auto target = std::span(bytes_).subspan(byte_of(tile));
    put_word(target, word_at(target) | mines << bit_of(tile));
    mines_ += std::popcount(mines);
    bit += count;
    tile = tile.x + count < size_.width ? TilePos{tile.x + count, tile.y} : TilePos{0, tile.y + 1};
  }
}

std::vector<std::uint8_t> MineLayout::bitmap() const {
  std::vector<std::uint8_t> result(bitmap_bytes(size_));
  std::size_t bit = 0;
  for_each_tile(size_.rect(), [&](TilePos tile) {
    result[bit / 8] |= static_cast<std::uint8_t>((bits_from(tile) & 1U) << (7 - bit % 8));
    ++bit;
  });
  return result;
}

}  // namespace isosweep
