#pragma once

#include "client/screens/modes/mode_panels.hpp"

namespace isosweep::screens {

struct ResultActions {
  std::function<void()> dismiss;
  std::function<void()> play_again;
};

// How a game ended and who did what. It is no dialog, so the board stays in sight and in reach beside it.
ui::Element& append_result(Context& context, ui::Element& parent, GameController& controller, const ModePanels& mode,
                           const proto::Result& result, const ResultActions& actions);
// Shows what has become known since, such as a personal best. For each pass of the main loop.
void refresh_result(const Context& context, ui::Element& panel, GameController& controller, const ModePanels& mode,
                    const proto::Result& result);

}  // namespace isosweep::screens
