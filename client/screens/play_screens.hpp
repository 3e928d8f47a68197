#pragma once

#include <memory>

#include "client/screens/context.hpp"
#include "client/session/joined_room.hpp"
#include "common/game/replay.hpp"

// The ways from the menus to a board.
namespace isosweep::screens {

std::unique_ptr<Screen> make_game_screen(Context& context, session::JoinedRoom room);
enum class ReplayStart : std::uint8_t { beginning, last_hit };
// It can be used once, as it gives the replay away.
ScreenMaker way_to_replay(game::Replay replay, ReplayStart start = ReplayStart::beginning);

}  // namespace isosweep::screens
