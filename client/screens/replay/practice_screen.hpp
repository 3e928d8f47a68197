#pragma once

#include "client/screens/context.hpp"
#include "common/game/replay.hpp"

// A replay's board, played on by the real rules in this program alone. Nothing of it is recorded.
namespace isosweep::screens {

ScreenMaker way_to_practice(game::Replay replay, game::Moment before);
// With nothing done but the opening.
ScreenMaker way_to_retry(game::Replay replay);

}  // namespace isosweep::screens
