#pragma once

#include "client/screens/context.hpp"
#include "client/screens/game/camera_controls.hpp"
#include "client/screens/modes/game_kind.hpp"
#include "client/screens/modes/mode_panels.hpp"
#include "client/session/session.hpp"

// Dialogs open in the overlay; what they are given must last as long as the screen.
namespace isosweep::screens {

// `guesses` keeps the player's last choice about them.
void open_new_game(Context& context, session::Session& session, Guesses& guesses);
// Calls `replace`, which asks for another game: at once, or after a question if the present one is somebody else's too.
// `action` is the word on the button that agrees.
void confirm_replacement(Context& context, session::Session& session, const std::string& action,
                         const std::function<void()>& replace);
// A game like this one.
void play_again(Context& context, session::Session& session);
// Everyone present, with a search field, and the host's controls.
void open_players(Context& context, session::Session& session, CameraControls& camera);

// Whether this player may do any of these on this server.
bool can_manage_room(const session::Session& session);
// The bans, the password, and deleting the room.
void open_room_management(Context& context, session::Session& session);
// The games that were replaced while being played and, for the owner, those that were lost, the current one included.
std::vector<proto::GameSetAside> resumable_games(const session::Session& session);
void open_set_aside(Context& context, session::Session& session);

struct GameMenuActions {
  std::function<void()> new_game{};
  std::function<void()> show_result{};  // empty if there is none to show
  std::vector<MenuAction> of_mode{};
};

// The address to share, the room's options, and the ways out.
void open_game_menu(Context& context, GameController& controller, CameraControls& camera,
                    const GameMenuActions& actions);
void open_controls(Context& context);

void copy_invitation(Context& context, const session::Session& session);
// The link, its QR code, and the system's way to pass it on.
void open_invite(Context& context, const session::Session& session);

}  // namespace isosweep::screens
