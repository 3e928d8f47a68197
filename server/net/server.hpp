#pragma once

#include <functional>

#include "server/net/net_config.hpp"
#include "server/runtime/config.hpp"

namespace isosweep::server_net {

// Serves until SIGTERM or SIGINT, then tells the players and returns. `listening` gets the address to give to friends.
// Throws std::runtime_error, with a sentence for the host, if it cannot start.
void serve(NetConfig net, server::Config config, const std::function<void(const std::string& url)>& listening);

}  // namespace isosweep::server_net
