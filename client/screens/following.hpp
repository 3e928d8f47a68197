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

// Closes a dialog once the state that it was built from is another, and calls `reopen`. That waits while a further
// dialog lies over it.
template <typename State, typename Reopen>
void reopen_on_change(Context& context, ui::Element& scrim, const State& state, const Reopen& reopen) {
  context.window.keep_calling(scrim, [&scrim, state, reopen, built_from = state()] {
    if (scrim.parent()->children().back().get() != &scrim || state() == built_from) return true;
    scrim.remove();
    reopen();
    return false;
  });
}

}  // namespace isosweep::screens
