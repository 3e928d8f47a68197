#pragma once

#include "server/rooms/backend.hpp"

namespace isosweep::server {

// Prometheus text, which reports on every part of the server. No label holds anything that a player chose.
std::string metrics_text(Backend& backend);

}  // namespace isosweep::server
