#pragma once

#include <span>

#include "client/view/board_frame.hpp"

// Where a label can stand without hiding the game.
namespace isosweep::view {

// Whether the label would hide a tile in play: an unfinished number, a covered tile beside a number, or one next to
// the pointer.
bool hides_play(const BoardFrame& frame, ScreenRect label);

// The place near the tile that hides least of the play. It is in the window, and never on that tile, a panel or any
// of `taken`. `size` is the label's width and height.
std::optional<ScreenRect> place_label(const BoardFrame& frame, TilePos tile, ScreenPoint size,
                                      std::span<const ScreenRect> taken);
// The same for a mark such as an arrow. No line joins the two, so the place touches the mark, above it if it can.
std::optional<ScreenRect> place_label(const BoardFrame& frame, ScreenRect mark, ScreenPoint size,
                                      std::span<const ScreenRect> taken);

}  // namespace isosweep::view
