#pragma once

#include "client/screens/context.hpp"
#include "client/session/session.hpp"

namespace isosweep::screens {

// Whether this player may do any of these on this server.
bool can_manage_room(const session::Session& session);
// The bans, the password, and deleting the room.
void open_room_management(Context& context, session::Session& session);

}  // namespace isosweep::screens
