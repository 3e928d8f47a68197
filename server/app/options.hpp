#pragma once

#include <optional>

#include "server/app/logging.hpp"
#include "server/net/net_config.hpp"
#include "server/runtime/config.hpp"

namespace isosweep::server_app {

enum class Task : std::uint8_t { serve, healthcheck, admin };

struct ServerOptions {
  Task task = Task::serve;
  server_net::NetConfig net;
  server::Config rooms;
  LogConfig log;
  std::vector<std::string> admin_words;
};

// From the flags and, for each flag that is not given, its ISOSWEEP_ variable. Returns nothing once it has printed the
// help or the version. Throws std::runtime_error with a sentence.
std::optional<ServerOptions> read_options(int argc, char** argv);

}  // namespace isosweep::server_app
