#pragma once

#include "client/screens/context.hpp"

// Both start a local server. Host goes on to its lobby, and Solo straight to the board.
namespace isosweep::screens {

std::unique_ptr<Screen> make_host_screen(Context& context);
std::unique_ptr<Screen> make_solo_screen(Context& context);

}  // namespace isosweep::screens
