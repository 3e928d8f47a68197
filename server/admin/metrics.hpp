#pragma once

#include "server/rooms/backend.hpp"

namespace isosweep::server {

// The server's figures, for Prometheus. No label holds anything that a player chose.
// server by itself.
std::string metrics_text(Backend& backend);

}  // namespace isosweep::server
