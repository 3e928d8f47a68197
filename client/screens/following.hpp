#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// Calls show(state()) now, and again whenever the state is another, for as long as `owner` is on screen. Rebuilding
// would cancel a press, so it waits for the release.
template <typename State, typename Show>
void follow_state(Context& context, ui::Element& owner, State state, Show show) {
  auto shown = state();
  show(shown);
  context.window.keep_calling(owner, [&owner, state, show = std::move(show), shown]() mutable {
    if (owner.document().pressed() != nullptr) return true;
    if (auto latest = state(); latest != shown) show(shown = std::move(latest));
    return true;
  });
}

// Closes a dialog once the state that it was built from is another, and calls `reopen`. That waits while a further
// dialog lies over it, or something is pressed.
template <typename State, typename Reopen>
void reopen_on_change(Context& context, ui::Element& scrim, const State& state, const Reopen& reopen) {
  context.window.keep_calling(scrim, [&scrim, state, reopen, built_from = state()] {
    if (scrim.document().pressed() != nullptr) return true;
    if (scrim.parent()->children().back().get() != &scrim || state() == built_from) return true;
    scrim.remove();
    reopen();
    return false;
  });
}

}  // namespace isosweep::screens
