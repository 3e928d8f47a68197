#pragma once

#include "client/screens/context.hpp"
#include "client/session/session.hpp"

// Playing alone. The desktop starts a server of its own for that. A page runs the game itself, and uses a private room
// on its server only for a board that is too large for that, or for a game that is already there.
namespace isosweep::screens {

// Each goes straight to the board that the player last had. The daily board has a room of its own.
std::unique_ptr<Screen> make_solo_screen(Context& context);
std::unique_ptr<Screen> make_daily_screen(Context& context);
// Starts a Beginner board there.
std::unique_ptr<Screen> make_beginner_screen(Context& context);
// With a date of 0, the one that the player last had.
std::unique_ptr<Screen> make_past_daily_screen(Context& context, int date);
// The same for one of the player's own rooms.
std::unique_ptr<Screen> make_own_room_screen(Context& context, session::Destination room);

// The largest board that can be asked for from this room.
int largest_board(const Context& context, const session::Session& session);
// If that game belongs in the player's other room, goes there to start it, and returns true.
bool move_for_game(Context& context, const session::Session& session, const proto::Settings& settings);
// Leaves a page's private room for the local one, if it holds nothing that the player would miss. Returns whether so.
bool move_if_unneeded(Context& context, const session::Session& session);

}  // namespace isosweep::screens
