#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "common/board/mine_layout.hpp"

namespace isosweep::solver {

// A set of tiles within three steps of a centre: bit 8 * column + row, with the centre at column 3, row 3.
using TileMask = std::uint64_t;

inline constexpr int mask_centre = 27;

constexpr TileMask ring_around(int bit) { return TileMask{0x07'05'07} << (bit - 9); }

template <typename Visit>
constexpr void for_each_bit(TileMask mask, Visit&& visit) {
  for (; mask != 0; mask &= mask - 1) visit(std::countr_zero(mask));
}

// What lies around one revealed number.
struct Surroundings {
  TileMask covered_safe = 0;
  TileMask covered_mines = 0;
  TileMask revealed = 0;

  [[nodiscard]] TileMask covered() const { return covered_safe | covered_mines; }

  // Visits each other number that shares a covered tile with the centre, giving the covered tiles that only the centre
  // touches and those that only the other does.
  template <typename Visit>
  void for_each_overlap(Visit&& visit) const {
    const TileMask own = ring_around(mask_centre) & covered();
    TileMask reach = own | own << 1U | own >> 1U;
    reach |= reach << 8U | reach >> 8U;
    for_each_bit(reach & revealed & ~(TileMask{1} << mask_centre), [&](int bit) {
      const TileMask theirs = ring_around(bit) & covered();
      if (own != theirs) visit(own & ~theirs, theirs & ~own);
    });
  }
};

// A layout and how far it has been solved, one byte a tile, inside a border that saves all bounds checks.
class TileGrid {
 public:
  using Index = int;

  // A tile has one of the first three bits; a proven mine and the border have none. The next three say which of the
  // deducer's lists it is on.
  static constexpr unsigned covered_safe = 1;
  static constexpr unsigned covered_mine = 2;
  static constexpr unsigned revealed = 4;
  static constexpr unsigned awaits_single = 8;
  static constexpr unsigned awaits_pairs = 16;
  static constexpr unsigned listed_stuck = 32;
  static constexpr unsigned on_board = 64;
  static constexpr unsigned locked = 128;  // a hard moment rests on it
  static constexpr unsigned covered = covered_safe | covered_mine;

  explicit TileGrid(const MineLayout& layout);

  [[nodiscard]] BoardSize size() const { return size_; }
  [[nodiscard]] Index index(TilePos tile) const { return (tile.y + border) * stride_ + tile.x + border; }
  [[nodiscard]] Index index(Index centre, int bit) const { return centre + (bit % 8 - 3) * stride_ + bit / 8 - 3; }
  [[nodiscard]] TilePos tile_at(Index tile) const {
    return {(tile - border) % stride_, (tile - border) / stride_ - border};
  }
  [[nodiscard]] int stride() const { return stride_; }

  [[nodiscard]] unsigned bits(Index tile, unsigned mask) const { return static_cast<unsigned>(tiles_[tile]) & mask; }
  [[nodiscard]] bool has(Index tile, unsigned mask) const { return bits(tile, mask) != 0; }
  [[nodiscard]] bool holds_mine(Index tile) const { return bits(tile, on_board | covered_safe | revealed) == on_board; }
  // Whether the generator may still change the tile.
  [[nodiscard]] bool is_free(Index tile) const { return has(tile, covered) && !has(tile, locked); }
  void toggle(Index tile, unsigned mask) { tiles_[tile] = Byte(static_cast<unsigned>(tiles_[tile]) ^ mask); }

  [[nodiscard]] TileMask covered_neighbours(Index tile) const {
    TileMask result = 0;
    for (int row = 2; row <= 4; ++row) {
      for (int bit = 16 + row; bit <= 32 + row; bit += 8) result |= TileMask{has(index(tile, bit), covered)} << bit;
    }
    return result;
  }

  // The edge of play on a huge board does not fit in the cache.
  void prefetch(Index tile) const {
    for (int row = -2; row <= 2; ++row) __builtin_prefetch(&tiles_[tile + row * stride_]);
  }

  // Which of covered_safe and covered_mine occur in the three by three around a tile.
  [[nodiscard]] unsigned covered_kinds(Index tile) const {
    unsigned kinds = 0;
    for (const Index row : {tile - stride_, tile, tile + stride_}) {
      kinds |= static_cast<unsigned>(tiles_[row - 1]) | static_cast<unsigned>(tiles_[row]) |
               static_cast<unsigned>(tiles_[row + 1]);
    }
    return kinds & covered;
  }

  [[nodiscard]] Surroundings surroundings(Index tile) const {
    static_assert(std::endian::native == std::endian::little, "eight tiles are read as one word");
    constexpr TileMask low_bits = 0x01'01'01'01'01'01'01'01;
    Surroundings result;
    for (int row = 0; row < 7; ++row) {
      TileMask bytes = 0;
      std::memcpy(&bytes, &tiles_[index(tile, row)], sizeof bytes);
      result.covered_safe |= (bytes & low_bits) << row;
      result.covered_mines |= (bytes >> 1U & low_bits) << row;
      result.revealed |= (bytes >> 2U & low_bits) << row;
    }
    return result;
  }

  // The layout in which every tile that is not revealed is a mine.
  [[nodiscard]] MineLayout unrevealed_as_mines() const;

 private:
  static constexpr int border = 3;

  // Unlike a plain byte it aliases nothing, so the compiler keeps the loops' other values in registers.
  enum class Byte : std::uint8_t {};

  BoardSize size_;
  int stride_;
  std::vector<Byte> tiles_;
};

}  // namespace isosweep::solver
