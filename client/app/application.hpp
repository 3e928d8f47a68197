#pragma once

#include "client/app/options.hpp"

namespace isosweep::app {

// Opens the window, and returns when the player has closed it.
void run(const Options& options);

}  // namespace isosweep::app
