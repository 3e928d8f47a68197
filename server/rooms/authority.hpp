#pragma once

#include <string>

#include "common/board/play.hpp"

namespace isosweep::server {

// Each may do all that those before it may.
enum class Role : std::uint8_t { guest, stand_in, owner, server_operator };

// Who gives an order in a room. By default, an admin command.
struct Authority {
  Role role = Role::server_operator;
  PlayerId player = nobody;
  std::string label = "An admin command";  // for the log

  void log(std::string_view deed, std::string_view room) const;
};

}  // namespace isosweep::server
