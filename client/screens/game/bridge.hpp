#pragma once

#include "client/screens/context.hpp"
#include "client/view/palette.hpp"
#include "client/view/space.hpp"
#include "client/world/replica.hpp"

// The board and the element tree know nothing of each other, so each has its own points and colours.
namespace isosweep::screens {

inline view::ScreenRect to_view(ui::Rect rect) { return {rect.x, rect.y, rect.width, rect.height}; }
// The middle of the pixel under the pointer.
inline view::ScreenPoint pointer_of(const ui::Input& input) { return {input.position.x + 0.5, input.position.y + 0.5}; }

inline sf::Color to_view(ui::Color color) { return {color.red, color.green, color.blue, color.alpha}; }
inline ui::Color to_ui(sf::Color color) { return {color.r, color.g, color.b, color.a}; }
inline ui::Color color_of(const world::Replica& replica, PlayerId player) {
  return to_ui(view::player_color(replica.color_of(player)));
}

}  // namespace isosweep::screens
