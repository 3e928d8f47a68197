#pragma once

#include "client/desktop/app/options.hpp"

namespace isosweep::desktop {

// Opens the window, and returns when the player has closed it.
void run(const Options& options);

}  // namespace isosweep::desktop
