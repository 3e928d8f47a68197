#pragma once

#include "common/game/public_view.hpp"
#include "proto/events.hpp"
#include "server/rooms/broadcaster.hpp"

// Hints and verdicts. The solver runs off the room's thread, on a copy of what the players see.
namespace isosweep::rooms {

// Later calls `done`, with nothing if there is no move to show, or else `failed`.
void look_for_hint(Tasks& tasks, game::PublicView view, TilePos near,
                   std::function<void(std::optional<proto::HintGiven>)> done,
                   std::function<void(const proto::Error&)> failed);

// Announces the mines that a step hits, and later, while `still_current`, whether a safe move existed. Call it before
// the step is committed. A verdict is left out if the solver cannot tell or the server has better things to do.
void report_hits(Tasks& tasks, Broadcaster& broadcaster, game::PublicView view, const std::vector<PlayerTile>& hits,
                 std::chrono::milliseconds freeze, const std::function<bool()>& still_current);

}  // namespace isosweep::rooms
