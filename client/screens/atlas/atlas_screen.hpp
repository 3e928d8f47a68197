#pragma once

#include <memory>

#include "client/screens/context.hpp"
#include "client/screens/screen.hpp"

namespace isosweep::screens {

// The islands that the player has helped to win.
std::unique_ptr<Screen> make_atlas_screen(Context& context);

}  // namespace isosweep::screens
