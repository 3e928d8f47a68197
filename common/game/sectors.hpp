#pragma once

#include "common/game/state.hpp"

// Where an expedition's sectors lie. A sector's position is counted in sectors.
namespace isosweep::game {

inline constexpr int sectors_across_chunk = chunk_side / sector_side;
inline constexpr std::size_t sectors_in_chunk = std::size_t{sectors_across_chunk} * sectors_across_chunk;

// A cleared sector remembers so many of those who worked there.
inline constexpr std::size_t max_crew = 8;

constexpr BoardSize sector_grid(BoardSize size) {
  const TileRect sectors = block_grid(size, sector_side);
  return {sectors.width, sectors.height};
}

constexpr TilePos sector_of(TilePos tile) { return {tile.x / sector_side, tile.y / sector_side}; }
constexpr TilePos first_tile_of(TilePos sector) { return {sector.x * sector_side, sector.y * sector_side}; }

// The sectors that hold these tiles, which are on the board.
constexpr TileRect sectors_holding(TileRect tiles) {
  if (tiles.empty()) return {};
  return bounding(rect_of(sector_of({tiles.x, tiles.y})), rect_of(sector_of({tiles.right() - 1, tiles.bottom() - 1})));
}

// The sector's tiles that lie on the board.
constexpr TileRect sector_rect(BoardSize size, TilePos sector) {
  return intersection({sector.x * sector_side, sector.y * sector_side, sector_side, sector_side}, size.rect());
}

// The place of a tile's sector in ChunkTiles::sectors.
constexpr std::size_t sector_index(TilePos tile) {
  const int index = tile.y % chunk_side / sector_side * sectors_across_chunk + tile.x % chunk_side / sector_side;
  return static_cast<std::size_t>(index);
}

// The positions of a chunk's sectors that lie on the board.
constexpr TileRect sectors_of(BoardSize size, ChunkPos chunk) {
  constexpr int across = sectors_across_chunk;
  return intersection({chunk.x * across, chunk.y * across, across, across}, sector_grid(size).rect());
}

// The sector of one of the chunk's tiles. `tiles` is null for a chunk that nobody has touched.
inline const Sector& sector_at(const ChunkTiles* tiles, TilePos tile) {
  static const Sector untouched;
  return tiles && !tiles->sectors.empty() ? tiles->sectors[sector_index(tile)] : untouched;
}

}  // namespace isosweep::game
