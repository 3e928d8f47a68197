#pragma once

#include "client/screens/expedition/island_actions.hpp"

namespace isosweep::screens {

// The sites and the pins, each a step away, with the tools. What is new to a returning player comes first.
void open_island_dialog(const IslandActions& actions, const proto::Meanwhile& missed);

}  // namespace isosweep::screens
