#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace isosweep {

inline constexpr int max_board_side = 8192;
inline constexpr int max_board_tiles = max_board_side * max_board_side;

struct TilePos {
  int x = 0;
  int y = 0;

  friend auto operator<=>(TilePos, TilePos) = default;
};

struct TileRect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  // One past the last column, and one past the last row.
  [[nodiscard]] constexpr int right() const { return x + width; }
  [[nodiscard]] constexpr int bottom() const { return y + height; }
  [[nodiscard]] constexpr int area() const { return width * height; }
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] constexpr bool contains(TilePos tile) const {
    return tile.x >= x && tile.x < right() && tile.y >= y && tile.y < bottom();
  }
  [[nodiscard]] constexpr TileRect grown(int margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
  }
  // The tile's place in a row-by-row array that covers this rectangle.
  [[nodiscard]] constexpr std::size_t index(TilePos tile) const {
    return static_cast<std::size_t>(tile.y - y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(tile.x - x);
  }

  friend bool operator==(TileRect, TileRect) = default;
};

struct BoardSize {
  int width = 0;
  int height = 0;

  [[nodiscard]] constexpr int tiles() const { return width * height; }
  [[nodiscard]] constexpr TileRect rect() const { return {0, 0, width, height}; }
  [[nodiscard]] constexpr bool contains(TilePos tile) const { return rect().contains(tile); }

  friend bool operator==(BoardSize, BoardSize) = default;
};

constexpr TileRect rect_of(TilePos tile) { return {tile.x, tile.y, 1, 1}; }

// The square blocks of `scale` tiles a side that cover a board, counted in blocks.
constexpr TileRect block_grid(BoardSize size, int scale) {
  return {0, 0, (size.width + scale - 1) / scale, (size.height + scale - 1) / scale};
}

constexpr TileRect intersection(TileRect a, TileRect b) {
  const int x = std::max(a.x, b.x);
  const int y = std::max(a.y, b.y);
  const TileRect shared{x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
  return shared.empty() ? TileRect{} : shared;
}

constexpr bool overlap(TileRect a, TileRect b) { return !intersection(a, b).empty(); }

// The smallest rectangle that holds both.
constexpr TileRect bounding(TileRect a, TileRect b) {
  if (a.empty()) return b;
  if (b.empty()) return a;
  const int x = std::min(a.x, b.x);
  const int y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

// Row by row.
template <typename Visit>
constexpr void for_each_tile(TileRect rect, Visit&& visit) {
  for (int y = rect.y; y < rect.bottom(); ++y) {
    for (int x = rect.x; x < rect.right(); ++x) visit(TilePos{x, y});
  }
}

// The up to eight tiles that touch this one.
template <typename Visit>
constexpr void for_each_neighbour(BoardSize size, TilePos tile, Visit&& visit) {
  for_each_tile(intersection(rect_of(tile).grown(1), size.rect()), [&](TilePos other) {
    if (other != tile) visit(other);
  });
}

}  // namespace isosweep
