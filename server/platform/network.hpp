#pragma once

#include <cstdint>
#include <optional>
#include <string>

// What Asio cannot do.
namespace isosweep::server_platform {

using NativeSocket = std::uintptr_t;

// An IPv4 address of this machine that others on its network can reach.
std::optional<std::string> network_address();

// Lets a listening socket bind a port on which the last server's connections still linger.
void allow_quick_restart(NativeSocket socket);

// Asks the kernel to take no more for a TCP socket while it has this much unsent.
void limit_unsent_bytes(NativeSocket socket, int bytes);

void close_socket(NativeSocket socket);

}  // namespace isosweep::server_platform
