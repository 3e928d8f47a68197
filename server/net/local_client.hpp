#pragma once

#include <filesystem>

#include "server/net/net_config.hpp"
#include "server/rooms/admin.hpp"

// Asking a server on this machine. Neither throws: a failure is a reply that is not ok.
namespace isosweep::server_net {

rooms::AdminReply ask_admin(const std::filesystem::path& data, const std::vector<std::string>& words);

rooms::AdminReply ask_health(const NetConfig& config);

}  // namespace isosweep::server_net
