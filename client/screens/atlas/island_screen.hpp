#pragma once

#include "client/screens/navigator.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::screens {

// One page of the atlas: a won island, with its credits, its time-lapse and a way to save its picture. Push it.
ScreenMaker way_to_island(proto::WonIsland island);

}  // namespace isosweep::screens
