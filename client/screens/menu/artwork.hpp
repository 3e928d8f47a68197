#pragma once

#include "client/screens/context.hpp"

// Pictures for the menus, as draw lists.
namespace isosweep::screens {

// A flagged block, in a square.
ui::DrawList logo_picture(ui::Rect area);
// Faint tiles that gather in two corners of the window.
ui::DrawList backdrop_picture(const Context& context, ui::Size size);

}  // namespace isosweep::screens
