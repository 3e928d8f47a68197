#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// Both start a local server. Host goes on to its lobby, and Solo straight to the board.
std::unique_ptr<Screen> make_host_screen(Context& context);
std::unique_ptr<Screen> make_solo_screen(Context& context);

// Calls `end` at once if nobody else is on the local server, and otherwise when the host has agreed to drop them.
void confirm_end_of_hosting(Context& context, bool host_in_room, const std::function<void()>& end);

}  // namespace isosweep::screens
