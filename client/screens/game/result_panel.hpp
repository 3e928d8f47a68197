#pragma once

#include "client/screens/context.hpp"
#include "client/world/replica.hpp"

namespace isosweep::screens {

struct ResultActions {
  std::function<void()> dismiss;
  std::function<void()> play_again;
  std::function<void()> watch_replay;
  std::function<void()> save_replay;
};

// How a game ended and who did what. It is no dialog, so the board stays in sight and in reach beside it.
ui::Element& append_result(const Context& context, ui::Element& parent, const world::Replica& replica,
                           const proto::Result& result, const ResultActions& actions);

}  // namespace isosweep::screens
