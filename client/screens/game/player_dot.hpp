#pragma once

#include "client/ui/element.hpp"

namespace isosweep::screens {

// Gives an icon the emblem that this colour's flags and lanterns bear.
void show_emblem(ui::Element& icon, int color);

// Goes before a player's name.
void append_player_dot(ui::Element& parent, int color);

}  // namespace isosweep::screens
