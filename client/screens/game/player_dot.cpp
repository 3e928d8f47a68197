#include "client/screens/game/player_dot.hpp"

#include <fmt/format.h>

#include "client/view/paint/emblems.hpp"
#include "client/view/paint/palette.hpp"

namespace isosweep::screens {

void show_emblem(ui::Element& icon, int color) {
  std::string shape;
  for (const auto& polygon : view::player_emblem(color, {12, 12}, 7)) {
    for (std::string_view command = "M"; const view::WorldPoint point : polygon)
      shape += fmt::format("{} {:.1f} {:.1f} ", std::exchange(command, "L"), point.x, point.y);
    shape += "Z F ";
  }
  icon.set_style("shape: \"" + shape + '"');
}

void append_player_dot(ui::Element& parent, int color) {
  auto& dot = parent.append("span", {.classes = {"dot"}});
  dot.set_color(view::player_color(color));
  show_emblem(dot.append("icon"), color);
}

}  // namespace isosweep::screens
