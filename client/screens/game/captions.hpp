#pragma once

#include <span>

#include "client/screens/context.hpp"
#include "client/view/layers/marks.hpp"

namespace isosweep::screens {

// The notes' letters and odds, the name tags over the board, and one that says whose flag or mine is under the pointer.
// In a crowd, tags that would cover an earlier one are left out.
void draw_captions(gfx::Surface& surface, const Context& context, const view::BoardFrame& frame,
                   std::span<const view::Caption> captions);

}  // namespace isosweep::screens
