#pragma once

#include <array>

#include "client/view/camera/space.hpp"
#include "common/board/cell.hpp"

namespace isosweep::view {

// Sizes in the world. Seen from above, a tile is a square of tile_height.
inline constexpr double tile_width = 64;
inline constexpr double tile_height = 32;
inline constexpr double block_height = 7;

constexpr bool is_raised(Cell cell) { return !is_open(cell) && cell != Cell::hit_mine; }

// How the grid lies in the world.
struct Projection {
  int quarter_turns = 0;  // clockwise, 0 to 3
  bool top_down = false;

  // The grid as the viewer has it: both coordinates grow towards the front.
  [[nodiscard]] GridPoint turned(GridPoint point) const;
  [[nodiscard]] GridPoint unturned(GridPoint point) const;
  // On the ground.
  [[nodiscard]] WorldPoint to_world(GridPoint point) const;
  [[nodiscard]] GridPoint to_grid(WorldPoint point) const;
  // How far above the ground a block's top is drawn.
  [[nodiscard]] double lift() const { return top_down ? 0 : block_height; }

  friend bool operator==(Projection, Projection) = default;
};

using Quad = std::array<ScreenPoint, 4>;

// A projection at a scale and a place: all that drawing and picking need to know.
struct Lens {
  Projection projection{};
  double zoom = 1;
  ScreenPoint origin{};  // the centre of tile (0, 0), on the ground

  [[nodiscard]] ScreenPoint to_screen(GridPoint point, bool raised = false) const;
  [[nodiscard]] GridPoint to_grid(ScreenPoint point) const;
  // The corners of the rectangle, from its top left one on the grid, moved outwards by `margin` tiles.
  [[nodiscard]] Quad outline(TileRect rect, double margin = 0, bool raised = false) const;
  [[nodiscard]] Quad square(GridPoint centre, double side, bool raised) const;
  // Every tile that may show in the area, whether or not the board has it.
  [[nodiscard]] TileRect tiles_in(ScreenRect area) const;

  friend bool operator==(const Lens&, const Lens&) = default;
};

// The squares of that side, counted from the grid's origin, that hold the tiles. These may lie off the board.
TileRect squares_holding(TileRect tiles, int side);
constexpr TileRect tiles_of(TileRect squares, int side) {
  return {squares.x * side, squares.y * side, squares.width * side, squares.height * side};
}

ScreenRect bounds_of(const Quad& corners);
Lens centred_lens(Projection projection, double zoom, BoardSize board, ScreenPoint centre);
// The zoom at which the board just fits the area.
double zoom_to_fit(Projection projection, BoardSize board, ScreenRect area);

}  // namespace isosweep::view
