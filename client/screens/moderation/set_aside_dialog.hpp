#pragma once

#include "client/screens/context.hpp"
#include "client/session/session.hpp"

namespace isosweep::screens {

// The games that were replaced while being played and, for the owner, those that were lost, the current one included.
std::vector<proto::GameSetAside> resumable_games(const session::Session& session);
void open_set_aside(Context& context, session::Session& session);

}  // namespace isosweep::screens
