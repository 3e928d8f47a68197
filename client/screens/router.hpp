#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// Whether a route leads to the screen of that name. One that is only passed through, such as "join", has none.
bool has_route(std::string_view screen);
// The screen that a route leads to: the lobby, if it names none.
std::unique_ptr<Screen> make_routed_screen(Context& context);

}  // namespace isosweep::screens
