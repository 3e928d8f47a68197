#pragma once

#include <vector>

#include "client/view/board_frame.hpp"
#include "client/view/shapes.hpp"

// What is drawn over the tiles to point at them.
namespace isosweep::view {

inline constexpr double caption_height = 1.06;  // in rem

// Where a mark wants its caption, which the screen writes.
struct Caption {
  enum class Kind : std::uint8_t { hint, marker, start, cursor };

  Kind kind = Kind::cursor;
  PlayerId player = nobody;
  ScreenPoint foot;  // the middle of its lower edge
};

// The hint, teammates' cursors, markers, and the way to the opening. The most important captions come first.
std::vector<Caption> add_marks(Shapes& shapes, const BoardFrame& frame);
void add_hover(Shapes& shapes, const BoardFrame& frame);

// Where the line from the middle of the area to a point outside it leaves the area.
ScreenPoint edge_towards(ScreenRect area, ScreenPoint point);

}  // namespace isosweep::view
