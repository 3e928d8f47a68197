#pragma once

#include "server/net/net_config.hpp"

namespace isosweep::server_net {

// Asks a server on this machine for /healthz, and returns its answer. Throws std::runtime_error, with a sentence,
// unless it is healthy.
std::string check_health(const NetConfig& config);

}  // namespace isosweep::server_net
