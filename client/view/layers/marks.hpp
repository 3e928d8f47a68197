#pragma once

#include <variant>
#include <vector>

#include "client/view/board_frame.hpp"
#include "client/view/paint/shapes.hpp"

// What is drawn over the tiles to point at them.
namespace isosweep::view {

inline constexpr double caption_height = 1.06;  // in rem

// Where a mark wants its caption, which the screen writes.
struct Caption {
  enum class Kind : std::uint8_t { note, marker, start, cursor, help, pin, site, goal };

  Kind kind = Kind::cursor;
  PlayerId player = nobody;
  std::variant<TilePos, ScreenRect> beside;  // a tile, or a mark such as an arrow
  TilePos subject{};                         // a pin's tile, or a site's sector
};

// What the notes are about, teammates' cursors, markers, sites, pins, calls for help, and the way to the opening. The
// most important captions come first.
std::vector<Caption> add_marks(Shapes& shapes, const BoardFrame& frame);
// The tile under the pointer, its sector, and if it is a number, its neighbours.
void add_hover(Shapes& shapes, const BoardFrame& frame);
// A ring around each of the frame's last places.
void add_last_places(Shapes& shapes, const BoardFrame& frame, const Lens& lens, double radius);

// Where the line from the middle of the area to a point outside it leaves the area.
ScreenPoint edge_towards(ScreenRect area, ScreenPoint point);

}  // namespace isosweep::view
