#pragma once

#include "client/screens/context.hpp"
#include "client/view/camera/space.hpp"
#include "client/view/paint/palette.hpp"
#include "client/world/replica.hpp"

// The board and the element tree know nothing of each other, and the board measures in doubles.
namespace isosweep::screens {

inline view::ScreenRect to_view(ui::Rect rect) { return {rect.x, rect.y, rect.width, rect.height}; }
// The middle of the pixel under the pointer.
inline view::ScreenPoint pointer_of(const ui::Input& input) { return {input.position.x + 0.5, input.position.y + 0.5}; }

inline gfx::Color color_of(const world::Replica& replica, PlayerId player) {
  return view::player_color(replica.color_of(player));
}

}  // namespace isosweep::screens
