#pragma once

#include <vector>

#include "client/screens/context.hpp"
#include "client/session/problem.hpp"

namespace isosweep::screens {

// The rooms that this player has been in, latest first.
std::vector<session::Destination> visited_rooms(const Context& context);
// Whether the screen of those rooms, and of those that servers know of, may have any to show.
bool has_my_rooms(Context& context);
// Takes the room off that list if the problem shows that it no longer exists.
void note_if_gone(Context& context, const session::Destination& room, const session::Problem& problem);
// Empty if there is none. It is kept for a room that is gone, which may yet come back from a backup.
std::string saved_token(const Context& context, const session::Destination& room);
// "Solo game", or the room and where it is.
std::string visited_room_text(const Context& context, const session::Destination& room);
// The way back in, which starts a local server if the room needs one.
ScreenMaker return_to(const session::Destination& room);

std::unique_ptr<Screen> make_visited_rooms_screen(Context& context);

}  // namespace isosweep::screens
