#pragma once

#include <optional>

#include "proto/client_messages.hpp"

namespace isosweep::world {

// What to ask the server for.
struct Interest {
  TileRect view{};
  std::optional<proto::OverviewWindow> whole{};  // for the minimap, unless the view always holds the whole board
  std::optional<proto::OverviewWindow> close{};  // a finer one, when the window itself shows the overview

  friend bool operator==(const Interest&, const Interest&) = default;
};

}  // namespace isosweep::world
