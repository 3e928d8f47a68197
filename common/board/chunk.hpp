#pragma once

#include <array>
#include <span>
#include <vector>

#include "common/board/cell.hpp"
#include "common/board/geometry.hpp"

namespace isosweep {

// Boards are stored, sent and drawn in square chunks, so that work follows what is touched and not the board's size.
inline constexpr int chunk_side = 64;
inline constexpr int chunk_tiles = chunk_side * chunk_side;

struct ChunkPos {
  int x = 0;
  int y = 0;

  friend auto operator<=>(ChunkPos, ChunkPos) = default;
};

// For tiles on the board; negative coordinates have no chunk.
constexpr ChunkPos chunk_of(TilePos tile) { return {tile.x / chunk_side, tile.y / chunk_side}; }
constexpr std::size_t index_in_chunk(TilePos tile) {
  return static_cast<std::size_t>(tile.y) % chunk_side * chunk_side + static_cast<std::size_t>(tile.x) % chunk_side;
}
constexpr int chunks_across(int tiles) { return (tiles + chunk_side - 1) / chunk_side; }

// The chunk's tiles that lie on the board.
constexpr TileRect chunk_rect(BoardSize size, ChunkPos chunk) {
  return intersection({chunk.x * chunk_side, chunk.y * chunk_side, chunk_side, chunk_side}, size.rect());
}

// Each chunk that a rectangle on the board touches, row by row.
template <typename Visit>
constexpr void for_each_chunk(TileRect rect, Visit&& visit) {
  if (rect.empty()) return;
  for (int y = rect.y / chunk_side; y < chunks_across(rect.bottom()); ++y) {
    for (int x = rect.x / chunk_side; x < chunks_across(rect.right()); ++x) visit(ChunkPos{x, y});
  }
}

// What players see of one chunk, indexed by board coordinates.
class ChunkCells {
 public:
  ChunkCells() { cells_.fill(Cell::covered); }

  Cell& operator[](TilePos tile) { return cells_[index_in_chunk(tile)]; }
  Cell operator[](TilePos tile) const { return cells_[index_in_chunk(tile)]; }

  // The chunk's part of one row of the board.
  [[nodiscard]] std::span<Cell, chunk_side> row(int y) {
    return std::span<Cell, chunk_side>(&cells_[index_in_chunk({0, y})], chunk_side);
  }
  [[nodiscard]] std::span<const Cell, chunk_side> row(int y) const {
    return std::span<const Cell, chunk_side>(&cells_[index_in_chunk({0, y})], chunk_side);
  }

  friend bool operator==(const ChunkCells&, const ChunkCells&) = default;

 private:
  std::array<Cell, chunk_tiles> cells_{};
};

// One value for each chunk of a board.
template <typename Value>
class ChunkGrid {
 public:
  ChunkGrid() = default;
  explicit ChunkGrid(BoardSize size)
      : chunks_(block_grid(size, chunk_side)), values_(static_cast<std::size_t>(chunks_.area())) {}

  [[nodiscard]] bool empty() const { return values_.empty(); }

  Value& operator[](ChunkPos chunk) { return values_[chunks_.index({chunk.x, chunk.y})]; }
  const Value& operator[](ChunkPos chunk) const { return values_[chunks_.index({chunk.x, chunk.y})]; }

 private:
  TileRect chunks_;
  std::vector<Value> values_;
};

}  // namespace isosweep
