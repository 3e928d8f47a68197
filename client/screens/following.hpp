#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// Calls show(state()) now, and again whenever the state is another, for as long as `owner` is on screen. Rebuilding
// cancels a press, so the state should hold only what is shown.
template <typename State, typename Show>
void follow_state(Context& context, ui::Element& owner, State state, Show show) {
  auto shown = state();
  show(shown);
  context.window.keep_calling(owner, [state, show, shown]() mutable {
    if (auto latest = state(); latest != shown) show(shown = std::move(latest));
    return true;
  });
}

}  // namespace isosweep::screens
