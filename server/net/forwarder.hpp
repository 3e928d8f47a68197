#pragma once

#include "server/net/connections.hpp"
#include "server/runtime/endpoint.hpp"

namespace isosweep::server_net {

// A forwarded handshake carries the receiving server's key, the address of whoever sent it, and the one they claim.
inline constexpr const char* peer_key_header = "Isosweep-Key";
inline constexpr const char* peer_client_header = "Isosweep-Client";
inline constexpr const char* peer_claim_header = "Isosweep-Claimed-Client";

// Gets the client's socket back, untouched.
using Unreachable = std::function<void(Socket client)>;

// Sends the handshake to the server that holds the room, and then carries bytes both ways until either side ends, or
// the holder is known to be gone.
void forward(Socket client, std::string handshake, const server::Endpoint& holder, std::shared_ptr<ConnectionSlot> slot,
             std::function<bool()> holder_lasts, Unreachable unreachable);

}  // namespace isosweep::server_net
