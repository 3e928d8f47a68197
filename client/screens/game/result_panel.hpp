#pragma once

#include "client/screens/game/board_pane.hpp"
#include "client/screens/game/visit.hpp"

namespace isosweep::screens {

struct ResultActions {
  std::function<void()> dismiss;
  std::function<void()> play_again;
};

// A player's part, from 0 to 1: of the team's work in a win, and of the whole board in a loss.
double share_of(const proto::Score& score, const Rules& rules, const proto::Result& result);
// "Board cleared!"
std::string outcome_text(const Context& context, Mode mode, bool won);

// How a game ended and who did what. It is no dialog, so the board stays in sight and in reach beside it.
ui::Element& append_result(Context& context, ui::Element& parent, Visit& visit, const BoardPane& pane,
                           const proto::Result& result, const ResultActions& actions);
// Shows what has become known since, such as a personal best. For each pass of the main loop.
void refresh_result(const Context& context, ui::Element& panel, Visit& visit, const proto::Result& result);

}  // namespace isosweep::screens
