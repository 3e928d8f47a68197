#pragma once

#include <optional>
#include <string>

#include "client/view/camera/viewpoint.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::screens {

struct SavedView {
  GameId game = 0;
  view::Vantage vantage{};

  friend bool operator==(const SavedView&, const SavedView&) = default;
};

// Where the player is, as far as a reload or a bookmark leads back there. It holds no secret.
struct Route {
  std::string screen{};  // "room", "solo", "daily", or the name of a menu screen
  std::string room{};    // on the page's own server
  bool spectator = false;
  bool is_operator = false;
  std::optional<SavedView> view{};

  friend bool operator==(const Route&, const Route&) = default;
};

}  // namespace isosweep::screens
