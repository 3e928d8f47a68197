#pragma once

#include "client/screens/context.hpp"
#include "client/screens/game/camera_controls.hpp"
#include "client/screens/game/visit.hpp"
#include "client/session/session.hpp"

// Dialogs open in the overlay; what they are given must last as long as the screen.
namespace isosweep::screens {

void open_new_game(Context& context, session::Session& session);
// A game like this one, at once unless that would end one that other people are playing.
void play_again(Context& context, session::Session& session);
// Everyone present, with a search field, and the host's controls.
void open_players(Context& context, session::Session& session, CameraControls& camera);
// The address to share, the room's options, and the ways out.
void open_game_menu(Context& context, Visit& visit, CameraControls& camera);
void open_controls(Context& context);

void copy_invitation(Context& context, const session::Session& session);

}  // namespace isosweep::screens
