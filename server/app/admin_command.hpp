#pragma once

#include <string>
#include <vector>

#include "server/runtime/config.hpp"

namespace isosweep::server_app {

// The commands, one a line.
std::string admin_usage();

// Runs `isosweep-server admin WORDS...` and prints the result. Files are read and written here, not by the server,
// which may be another user with another view of the file system. Throws std::runtime_error with a sentence.
void run_admin(const server::Config& config, const std::vector<std::string>& words);

}  // namespace isosweep::server_app
