#pragma once

#include "common/game/public_view.hpp"
#include "core/replication/broadcaster.hpp"

// The solver runs in a job, on a copy of what the players see.
namespace isosweep::core {

// Announces the mines that a step hits, and later, while `still_current`, whether a safe move existed. Call it before
// the step is committed. A verdict is left out if the solver cannot tell or that address has much work waiting.
void report_hits(Tasks& tasks, Executor& executor, const std::string& address, Broadcaster& broadcaster,
                 game::PublicView view, const game::Changes& changes, const std::function<bool()>& still_current);

}  // namespace isosweep::core
