#pragma once

#include <optional>

#include "client/view/viewpoint.hpp"
#include "proto/client_messages.hpp"

namespace isosweep::view {

// What to ask the server for.
struct Interest {
  TileRect view{};
  std::optional<proto::OverviewWindow> whole{};  // for the minimap, unless the view always holds the whole board
  std::optional<proto::OverviewWindow> close{};  // a finer one, when the window itself shows the overview

  friend bool operator==(const Interest&, const Interest&) = default;
};

// The finest overview that holds the whole board; nothing if the board is small enough to be viewed whole.
std::optional<proto::OverviewWindow> whole_overview(BoardSize board);

// Asks for a margin around what is visible, and keeps to `current` while that still serves, so that panning seldom
// changes the answer.
Interest next_interest(const Interest& current, const Viewpoint& viewpoint);

}  // namespace isosweep::view
