#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "common/board/geometry.hpp"

namespace isosweep {

// Where the mines are, one bit a tile. Nothing that builds a message for a game in progress may hold one.
class MineLayout {
 public:
  // No mines.
  explicit MineLayout(BoardSize size);

  // Rows of '*' and '.'. Throws std::invalid_argument, with a sentence, on anything else.
  static MineLayout from_rows(const std::vector<std::string>& rows);
  [[nodiscard]] std::vector<std::string> rows() const;

  // Row by row, most significant bit first, with no padding between rows. from_bitmap throws std::invalid_argument
  // unless it is given exactly bitmap_bytes(size) bytes.
  static MineLayout from_bitmap(BoardSize size, std::span<const std::uint8_t> bitmap);
  static std::size_t bitmap_bytes(BoardSize size) { return (static_cast<std::size_t>(size.tiles()) + 7) / 8; }
  [[nodiscard]] std::vector<std::uint8_t> bitmap() const;
  // Lays the mines of a part of such a bitmap, `offset` bytes into it, on tiles that have none yet.
  void add_bitmap_piece(std::size_t offset, std::span<const std::uint8_t> piece);

  [[nodiscard]] BoardSize size() const { return size_; }
  [[nodiscard]] int mines() const { return mines_; }

  // False for the ring of tiles just off the board.
  [[nodiscard]] bool is_mine(TilePos tile) const { return (bits_from(tile) & 1U) != 0; }

  // Mines among the eight neighbours of a tile on the board.
  [[nodiscard]] int adjacent_mines(TilePos tile) const {
    constexpr unsigned set_bits_of_three = 0b11'10'10'01'10'01'01'00;
    const auto count = [&](int y, unsigned mask) {
      return set_bits_of_three >> (2 * (bits_from({tile.x - 1, y}) & mask)) & 3U;
    };
    return static_cast<int>(count(tile.y - 1, 0b111) + count(tile.y, 0b101) + count(tile.y + 1, 0b111));
  }

  void set(TilePos tile, bool mine) {
    if (is_mine(tile) == mine) return;
    bytes_[byte_of(tile)] ^= static_cast<std::uint8_t>(1U << bit_of(tile));
    mines_ += mine ? 1 : -1;
  }

  friend bool operator==(const MineLayout&, const MineLayout&) = default;

 private:
  // An empty border surrounds the board, so that counting neighbours needs no bounds checks.
  [[nodiscard]] std::size_t byte_of(TilePos tile) const {
    return static_cast<std::size_t>(tile.y + 1) * stride_ + static_cast<std::size_t>(tile.x + 1) / 8;
  }
  static unsigned bit_of(TilePos tile) { return static_cast<unsigned>(tile.x + 1) % 8; }
  // At least nine tiles, from this one rightwards, lowest bit first.
  [[nodiscard]] unsigned bits_from(TilePos tile) const {
    const std::uint8_t* bytes = &bytes_[byte_of(tile)];
    return (bytes[0] | static_cast<unsigned>(bytes[1]) << 8U) >> bit_of(tile);
  }

  BoardSize size_;
  int mines_ = 0;
  std::size_t stride_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace isosweep
