#pragma once

#include "client/screens/context.hpp"
#include "client/session/session.hpp"

namespace isosweep::screens {

// For the owner: whether the room is for invited people only, and the invitations to it.
void open_invitations(Context& context, session::Session& session);

}  // namespace isosweep::screens
