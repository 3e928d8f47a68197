#pragma once

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "server/net/connections.hpp"

namespace isosweep::server_net {

using Handshake = boost::beast::http::request<boost::beast::http::empty_body>;

// Answers the handshake, and serves the connection. The socket belongs to the shard's loop.
void serve_websocket(server::Shard& shard, Socket socket, const Handshake& handshake, const std::string& room,
                     std::shared_ptr<ConnectionSlot> slot);

}  // namespace isosweep::server_net
