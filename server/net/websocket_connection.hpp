#pragma once

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "server/net/connections.hpp"

namespace isosweep::server_net {

using Handshake = boost::beast::http::request<boost::beast::http::empty_body>;

using Connect = std::function<std::shared_ptr<server::ClientChannel>(server::Peer&, const std::string& address)>;

// Answers the handshake, and serves the connection. The socket belongs to the loop that `connect` is for.
void serve_websocket(Socket socket, const Handshake& handshake, std::shared_ptr<ConnectionSlot> slot,
                     const Connect& connect);

}  // namespace isosweep::server_net
