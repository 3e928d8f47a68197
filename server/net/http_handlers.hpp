#pragma once

#include "server/net/http_connection.hpp"

// What each route does with its request. `address` is the client's, as the limits count it.
namespace isosweep::server_net {

using SharedHttp = std::shared_ptr<HttpConnection>;

void serve_file(HttpConnection& connection, const server_site::File& file, const std::string& address);
void serve_report(const SharedHttp& connection, Report report, const std::string& address);

// Passes a WebSocket handshake to the room on this server. A probe ends here.
void hand_over(HttpConnection& connection, const std::string& room);
// The same on whichever server of the cluster holds the room.
void locate_and_hand_over(const SharedHttp& connection, const std::string& room, const std::string& address);
HttpReply holder_down();

}  // namespace isosweep::server_net
