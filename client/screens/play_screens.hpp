#pragma once

#include <memory>

#include "client/screens/context.hpp"
#include "client/session/joined_room.hpp"
#include "common/game/replay.hpp"

// The ways from the menus to a board. Both screens go back with Navigator::leave.
namespace isosweep::screens {

std::unique_ptr<Screen> make_game_screen(Context& context, session::JoinedRoom room);
// It can be used once, as it gives the replay away.
ScreenMaker way_to_replay(game::Replay replay);

}  // namespace isosweep::screens
