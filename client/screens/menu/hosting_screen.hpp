#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// Starts a local server, and goes on to its lobby or to the room that is named.
std::unique_ptr<Screen> make_host_screen(Context& context, const std::string& room = {});
// Goes straight to a board: on a local server or, in a browser, in an unlisted room of the page's server.
std::unique_ptr<Screen> make_solo_screen(Context& context);
// The same for today's board, which has a room of its own.
std::unique_ptr<Screen> make_daily_screen(Context& context);

// Calls `end` at once if nobody else is on the local server, and otherwise when the host has agreed to drop them.
void confirm_end_of_hosting(Context& context, bool host_in_room, const std::function<void()>& end);

}  // namespace isosweep::screens
