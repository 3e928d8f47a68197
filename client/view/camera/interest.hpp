#pragma once

#include <optional>

#include "client/view/camera/viewpoint.hpp"
#include "client/world/interest.hpp"

namespace isosweep::view {

using world::Interest;

// The finest overview that holds the whole board; nothing if the board is small enough to be viewed whole.
std::optional<proto::OverviewWindow> whole_overview(BoardSize board, Mode mode = Mode::classic);

// Asks for a margin around what is visible, and keeps to `current` while that still serves, so that panning seldom
// changes the answer. In an expedition it also asks who has cleared the sectors in view.
Interest next_interest(const Interest& current, const Viewpoint& viewpoint, Mode mode = Mode::classic);

}  // namespace isosweep::view
