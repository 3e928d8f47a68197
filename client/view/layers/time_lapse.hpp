#pragma once

#include "client/gfx/surface.hpp"
#include "client/view/camera/space.hpp"
#include "client/view/paint/palette.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::view {

// An expedition's island as it was at a moment from 0 to 1, in its clearers' colours, as large as the area allows.
void draw_time_lapse(gfx::Surface& surface, const proto::TimeLapse& lapse, double moment, const Palette& palette,
                     ScreenRect area);

}  // namespace isosweep::view
