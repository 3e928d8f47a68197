#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// Stops the local server, if one is running.
std::unique_ptr<Screen> make_title_screen(Context& context);

}  // namespace isosweep::screens
