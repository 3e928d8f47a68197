#pragma once

#include <cstdint>
#include <string>

#include "client/session/address.hpp"

namespace isosweep::session {

enum class ServerKind : std::uint8_t { remote, hosted, solo };

// A server that the player is visiting, and a room on it.
struct Destination {
  Address address{};
  ServerKind kind = ServerKind::remote;
  std::string public_url{};       // of a hosted server
  std::string server_password{};  // once typed, it is kept for the visit and never saved
};

}  // namespace isosweep::session
