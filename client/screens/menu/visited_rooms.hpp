#pragma once

#include <vector>

#include "client/screens/context.hpp"

namespace isosweep::screens {

// The rooms that this player has been in, latest first.
std::vector<session::Destination> visited_rooms(const Context& context);
// "Solo game", or the room and where it is.
std::string visited_room_text(const Context& context, const session::Destination& room);
// The way back in, which starts a local server if the room needs one.
ScreenMaker return_to(const session::Destination& room);

std::unique_ptr<Screen> make_visited_rooms_screen(Context& context);

}  // namespace isosweep::screens
