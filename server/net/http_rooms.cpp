#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <sstream>

#include "proto/links.hpp"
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

void forward_to(const SharedHttp& connection, const server::PeerServer& holder) {
  auto slot = connection->take_slot();
  Handshake& handshake = connection->request();
  handshake.set(peer_key_header, holder.key);
  handshake.set(peer_client_header, slot->address());
  handshake.set(peer_claim_header, slot->claimed_address());
  handshake.set(proto::profile_header, slot->cookie_profile);
  handshake.erase(http::field::cookie);
  std::ostringstream head;
  head << handshake.base();
  forward(
      connection->take_socket(), head.str(), holder.address, std::move(slot),
      [cluster = connection->site().backend.cluster, term = holder.term] { return cluster->can_forward_to(term); },
      [connection](Socket client) { connection->refuse_after_all(std::move(client), holder_down()); });
}

}  // namespace

void locate_and_hand_over(const SharedHttp& connection, const std::string& room, const std::string& address) {
  server::Backend& backend = connection->site().backend;
  if (room == proto::profile_room || backend.census.is_awake(room)) return hand_over(*connection, room);
  const bool claim = boost::beast::websocket::is_upgrade(connection->request());
  auto locate = [self = connection, room, claim, &cluster = *backend.cluster]() mutable {
    std::variant<std::optional<server::PeerServer>, HttpReply> found;
    try {
      found = cluster.locate(room, claim);
    } catch (const std::exception&) {
      found = HttpReply{503, "The server cannot reach its database just now.\n"};
    }
    AsioLoop& loop = *self->site().loops.front();
    loop.post([self = std::move(self), room, found] {
      if (const auto* refusal = std::get_if<HttpReply>(&found)) return self->reply(*refusal);
      const auto& holder = std::get<0>(found);
      holder ? forward_to(self, *holder) : hand_over(*self, room);
    });
  };
  if (!backend.workers.reads.submit(server::WorkerPool::Job{{address}, std::move(locate)}))
    connection->reply({503, core::refusals::busy().message + "\n"});
}

HttpReply holder_down() { return {503, "The server that holds this room cannot be reached just now.\n"}; }

// From here on the connection and its room share a thread, and need no locks.
void hand_over(HttpConnection& connection, const std::string& room) {
  if (!boost::beast::websocket::is_upgrade(connection.request())) return connection.reply({200, "ok\n"});
  Site& site = connection.site();
  const bool to_profile = room == proto::profile_room;
  const server::Shards& shards = site.backend.shards;
  AsioLoop& loop = *site.loops[to_profile ? 0 : shards.index_of(room)];
  auto socket = std::make_shared<Socket>(move_to(loop, connection.take_socket()));
  if (!socket->is_open()) return;
  const Connect connect = [&site, &shards, room, to_profile](server::Peer& peer, const std::string& address) {
    return to_profile ? site.profiles->connect(peer, address) : shards.of(room).connect(peer, room, address);
  };
  loop.post([socket = std::move(socket), handshake = std::move(connection.request()), connect,
             slot = connection.take_slot()] { serve_websocket(std::move(*socket), handshake, slot, connect); });
}

}  // namespace isosweep::server_net
