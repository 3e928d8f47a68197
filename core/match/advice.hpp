#pragma once

#include "common/game/public_view.hpp"
#include "core/replication/broadcaster.hpp"

// Hints and verdicts. The solver runs in a job, on a copy of what the players see.
namespace isosweep::core {

// Later calls `done`, with nothing if there is no move to show, or else `failed`.
void look_for_hint(Tasks& tasks, Executor& executor, Requester requester, game::PublicView view, TilePos near,
                   std::function<void(std::optional<proto::HintGiven>)> done,
                   std::function<void(const proto::Error&)> failed);

// Announces the mines that a step hits, and later, while `still_current`, whether a safe move existed. Call it before
// the step is committed. A verdict is left out if the solver cannot tell or that address has much work waiting.
void report_hits(Tasks& tasks, Executor& executor, const std::string& address, Broadcaster& broadcaster,
                 game::PublicView view, const game::Changes& changes, const std::function<bool()>& still_current);

}  // namespace isosweep::core
