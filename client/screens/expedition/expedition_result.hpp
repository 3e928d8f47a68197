#pragma once

#include "client/screens/game/board_pane.hpp"

namespace isosweep::screens {

// The body of an expedition's result panel: a time-lapse of the island, the totals, and who cleared how much.
void append_expedition_result(Context& context, ui::Element& body, const BoardPane& pane, const proto::GameInfo& game,
                              const proto::Result& result);

}  // namespace isosweep::screens
