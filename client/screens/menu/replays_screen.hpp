#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// The files in the replay folder, latest first.
std::unique_ptr<Screen> make_replays_screen(Context& context);

}  // namespace isosweep::screens
