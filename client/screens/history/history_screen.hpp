#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// The player's finished games, with their statistics for each preset.
std::unique_ptr<Screen> make_history_screen(Context& context);

}  // namespace isosweep::screens
