#pragma once

#include "server/rooms/backend.hpp"

namespace isosweep::server {

// The server's figures, for Prometheus. No label holds anything that a player chose. `directory_up` is nothing for a
// server by itself.
std::string metrics_text(Backend& backend, std::optional<bool> directory_up);

}  // namespace isosweep::server
