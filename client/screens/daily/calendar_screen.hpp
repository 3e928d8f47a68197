#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// The player's days, a month at a time, beside a server's table for one of them. It opens at today.
std::unique_ptr<Screen> make_calendar_screen(Context& context);

}  // namespace isosweep::screens
