#pragma once

#include "client/screens/context.hpp"
#include "common/game/replay.hpp"

namespace isosweep::screens {

// `close` is called from a handler, so it must not destroy the screen at once.
std::unique_ptr<Screen> make_replay_screen(Context& context, game::Replay replay, std::function<void()> close);

}  // namespace isosweep::screens
