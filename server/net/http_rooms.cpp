#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <sstream>

#include "server/net/forwarder.hpp"
#include "server/net/http_connection.hpp"
#include "server/platform/network.hpp"

namespace isosweep::server_net {
namespace {

// The result is closed if that failed.
Socket move_to(AsioLoop& loop, Socket socket) {
  if (socket.get_executor() == loop.executor()) return socket;
  Socket moved(loop.executor());
  IoError error;
  const auto protocol = socket.local_endpoint(error).protocol();
  const auto handle = socket.release(error);
  if (!error && moved.assign(protocol, handle, error)) server_platform::close_socket(handle);
  return moved;
}

}  // namespace

void HttpConnection::locate(const std::string& room) {
  site_.directory->locate(room, [self = shared_from_this(), room](const directory::Whereabouts& found) mutable {
    AsioLoop& loop = *self->site_.loops.front();
    loop.post([self = std::move(self), room, found] {
      if (const auto* holder = std::get_if<directory::PeerServer>(&found)) return self->forward_to(*holder);
      std::holds_alternative<directory::ThisServer>(found) ? self->hand_over(room) : self->reply(holder_down());
    });
  });
}

void HttpConnection::forward_to(const directory::PeerServer& holder) {
  Handshake& handshake = parser_.get();
  handshake.set(peer_key_header, holder.key);
  handshake.set(peer_client_header, slot_->address());
  handshake.set(peer_claim_header, slot_->claimed_address());
  handshake.erase(http::field::cookie);
  std::ostringstream head;
  head << handshake.base();
  forward(std::move(socket_), head.str(), holder.address, std::move(slot_), [self = shared_from_this()](Socket client) {
    self->socket_ = std::move(client);
    self->close_after(time_to_be_refused);
    self->reply(holder_down());
  });
}

HttpReply HttpConnection::holder_down() {
  return {503, "The server that holds this room cannot be reached just now.\n"};
}

// A probe ends here. From here on the connection and its room share a thread, and need no locks.
void HttpConnection::hand_over(const std::string& room) {
  if (!boost::beast::websocket::is_upgrade(parser_.get())) return reply({200, "ok\n"});
  AsioLoop& loop = *site_.loops[site_.shards.index_of(room)];
  auto socket = std::make_shared<Socket>(move_to(loop, std::move(socket_)));
  if (!socket->is_open()) return;
  loop.post([&shard = site_.shards.of(room), socket = std::move(socket), handshake = parser_.release(), room,
             slot = std::move(slot_)] { serve_websocket(shard, std::move(*socket), handshake, room, slot); });
}

}  // namespace isosweep::server_net
