#pragma once

#include "client/screens/context.hpp"

// What passes between a server and this device's history, without the player's doing. If a server cannot be reached,
// it waits for the next time.
namespace isosweep::screens {

// Makes this device's tokens its person's, and fetches their rooms, their new results and those games' replays. The
// player is told of games that ended while they were away.
void sync_record(Context& context, const session::Destination& server, bool has_joined = false);

// Posts the first try at today's board and yesterday's, if the player has agreed to that and the server lacks it.
// `on_end` gets why one was refused, if it was.
void post_dailies(Context& context, const session::Destination& server,
                  const std::function<void(const std::optional<session::Problem>&)>& on_end = {});

}  // namespace isosweep::screens
