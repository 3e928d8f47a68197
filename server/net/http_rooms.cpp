#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <sstream>

#include "server/net/forwarder.hpp"
#include "server/net/http_handlers.hpp"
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

void forward_to(const SharedHttp& connection, const directory::PeerServer& holder) {
  auto slot = connection->take_slot();
  Handshake& handshake = connection->request();
  handshake.set(peer_key_header, holder.key);
  handshake.set(peer_client_header, slot->address());
  handshake.set(peer_claim_header, slot->claimed_address());
  handshake.erase(http::field::cookie);
  std::ostringstream head;
  head << handshake.base();
  forward(connection->take_socket(), head.str(), holder.address, std::move(slot),
          [connection](Socket client) { connection->refuse_after_all(std::move(client), holder_down()); });
}

}  // namespace

void locate_and_hand_over(const SharedHttp& connection, const std::string& room) {
  connection->site().directory->locate(room, [self = connection, room](const directory::Whereabouts& found) mutable {
    AsioLoop& loop = *self->site().loops.front();
    loop.post([self = std::move(self), room, found] {
      if (const auto* holder = std::get_if<directory::PeerServer>(&found)) return forward_to(self, *holder);
      std::holds_alternative<directory::ThisServer>(found) ? hand_over(*self, room) : self->reply(holder_down());
    });
  });
}

HttpReply holder_down() { return {503, "The server that holds this room cannot be reached just now.\n"}; }

// From here on the connection and its room share a thread, and need no locks.
void hand_over(HttpConnection& connection, const std::string& room) {
  if (!boost::beast::websocket::is_upgrade(connection.request())) return connection.reply({200, "ok\n"});
  Site& site = connection.site();
  AsioLoop& loop = *site.loops[site.shards.index_of(room)];
  auto socket = std::make_shared<Socket>(move_to(loop, connection.take_socket()));
  if (!socket->is_open()) return;
  loop.post([&shard = site.shards.of(room), socket = std::move(socket), handshake = std::move(connection.request()),
             room,
             slot = connection.take_slot()] { serve_websocket(shard, std::move(*socket), handshake, room, slot); });
}

}  // namespace isosweep::server_net
