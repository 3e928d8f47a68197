#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// Starts a local server, and goes on to its lobby or to the room that is named.
std::unique_ptr<Screen> make_host_screen(Context& context, const std::string& room = {});
// Starts a server that nobody else can reach, and goes straight to its board or to today's.
std::unique_ptr<Screen> make_solo_server_screen(Context& context, const session::Destination& room);

// Calls `end` at once if nobody else is on the local server, and otherwise when the host has agreed to drop them.
void confirm_end_of_hosting(Context& context, bool host_in_room, const std::function<void()>& end);

}  // namespace isosweep::screens
