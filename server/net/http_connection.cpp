#include <spdlog/spdlog.h>

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <sstream>

#include "proto/codec.hpp"
#include "server/net/forwarder.hpp"
#include "server/net/routes.hpp"
#include "server/net/websocket_connection.hpp"
#include "server/platform/network.hpp"

namespace isosweep::server_net {
namespace {

namespace http = boost::beast::http;

constexpr std::size_t max_request_head_bytes = 8 * 1024;
constexpr char tls_handshake_record = '\x16';
constexpr std::chrono::seconds time_to_be_refused{2};

std::string forwarded_for(const http::fields& fields) {
  std::string joined;
  for (auto [field, end] = fields.equal_range("X-Forwarded-For"); field != end; ++field) {
    joined += (joined.empty() ? "" : ",") + std::string(field->value());
  }
  return joined;
}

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

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Site& site, Socket socket, const IpAddress& peer)
      : site_(site), socket_(std::move(socket)), deadline_(socket_.get_executor()), peer_(peer) {
    // The limit that counts is checked in on_block, for the request line and the headers together.
    parser_.header_limit(2 * max_request_head_bytes);
  }

  void start() {
    if (auto share = site_.connections.take(1)) {
      slot_ = std::make_shared<ConnectionSlot>(site_.address_limiter, std::move(*share));
      // Who is behind a proxy is known only from the request.
      if (!is_among(peer_, site_.config.trusted_proxies)) count_against(address_key(peer_));
    } else {
      refuse(503, fmt::format("This server is full: it holds {} connections.\n", site_.limits.max_connections));
    }
    if (refusal_) refusal_slot_ = site_.refusals.take(1);
    if (refusal_ && !refusal_slot_) return;

    close_after(refusal_ ? time_to_be_refused : std::chrono::seconds(site_.limits.handshake_seconds));
    read_head();
  }

 private:
  void close_after(std::chrono::seconds delay) {
    deadline_.expires_after(delay);
    deadline_.async_wait([weak = weak_from_this()](IoError error) {
      if (const auto self = weak.lock(); self && !error) self->close();
    });
  }

  void refuse(unsigned status, std::string why) {
    ++site_.counters.connections_refused;
    refusal_ = HttpReply{status, std::move(why)};
    slot_ = nullptr;
  }

  void count_against(const std::string& address) {
    if (slot_->count_against(address)) return;
    refuse(429, fmt::format("Your address already has {} connections, the most that this server allows.\n",
                            site_.limits.max_connections_per_address));
  }

  // It peeks, and takes only the head, so that a frame sent straight after a handshake stays in the socket.
  void read_head() {
    socket_.async_receive(asio::buffer(block_), Socket::message_peek,
                          [self = shared_from_this()](IoError error, std::size_t bytes) {
                            if (!error) self->on_block(bytes);
                          });
  }

  void on_block(std::size_t bytes) {
    if (head_bytes_ == 0 && block_.front() == tls_handshake_record) {
      return reply({400, "This port speaks plain HTTP, not TLS.\n"});
    }
    IoError error;
    unparsed_.append(block_.data(), bytes);
    unparsed_.erase(0, parser_.put(asio::buffer(unparsed_), error));
    if (error && error != http::error::need_more) return reply({400, "That is not a valid HTTP request.\n"});

    const std::size_t of_head = parser_.is_header_done() ? bytes - unparsed_.size() : bytes;
    if (socket_.read_some(asio::buffer(block_, of_head), error) != of_head) return;
    head_bytes_ += of_head;
    if (head_bytes_ > max_request_head_bytes) return reply({431, "The request's headers are longer than 8 KiB.\n"});
    if (parser_.is_header_done()) return on_head();
    read_head();
  }

  void on_head() {
    const Handshake& message = parser_.get();
    HttpRequest request{message.method_string(),
                        message.target(),
                        std::nullopt,
                        boost::beast::websocket::is_upgrade(message),
                        message[http::field::host],
                        message[http::field::accept]};
    if (const auto origin = message.find(http::field::origin); origin != message.end())
      request.origin = origin->value();
    if (request.origin && is_allowed_origin(*request.origin, site_.config)) allowed_origin_ = *request.origin;
    head_only_ = request.method == "HEAD";
    const IpAddress client = client_address(peer_, forwarded_for(message), site_.config.trusted_proxies);
    const bool from_peer = message.count(peer_key_header) > 0;
    // After a restart, another server may have the address that the directory remembers.
    if (from_peer && !(site_.directory && site_.directory->is_own_key(message[peer_key_header]))) {
      return reply(holder_down());
    }
    if (slot_ && (from_peer || slot_->address().empty())) {
      count_against(from_peer ? std::string(message[peer_client_header]) : address_key(client));
    }

    // The server that forwards it has checked the origin.
    if (from_peer) request.origin.reset();
    const Route found = route(request, site_.config, site_.web_root);
    const auto* report = std::get_if<Report>(&found);
    // A full server is a healthy one, and its host will want to see the figures.
    if (refusal_ && (!report || *report == Report::room_list)) return reply(*refusal_);
    if (report) return serve_report(*report, address_key(client));
    if (const auto* room = std::get_if<EnterRoom>(&found))
      return site_.directory && !from_peer ? locate(room->name) : hand_over(room->name);
    if (const auto* wanted = std::get_if<SendFile>(&found)) return serve_file(*wanted->file, address_key(client));
    reply(std::get<HttpReply>(found));
  }

  // The bytes go from the site's own copy as fast as the socket takes them, so a slow reader costs only its socket.
  void serve_file(const server_site::File& file, const std::string& address) {
    const Handshake& message = parser_.get();
    const auto download =
        server_site::choose_download(file, message[http::field::accept_encoding], message[http::field::if_none_match]);
    const std::size_t bytes = head_only_ ? 0 : download.bytes.size();
    if (site_.limits.rate_limits && !site_.downloads.allow(address, bytes, std::chrono::steady_clock::now())) {
      return reply({429, server::refusals::too_fast("requests").message + "\n"});
    }
    response_.result(download.unchanged ? http::status::not_modified : http::status::ok);
    response_.set(http::field::content_type, download.content_type);
    response_.set(http::field::cache_control, download.cache_control);
    response_.set(http::field::etag, download.etag);
    response_.set(http::field::vary, "Accept, Accept-Encoding");
    response_.set(http::field::connection, "close");
    response_.set("Content-Security-Policy", server_site::content_security_policy);
    response_.set("Referrer-Policy", "same-origin");
    if (download.gzipped) response_.set(http::field::content_encoding, "gzip");
    close_after(server_site::time_to_download(bytes));
    send(download.bytes);
  }

  void serve_report(Report report, const std::string& address) {
    if (report == Report::health) {
      const auto trouble = site_.trouble();
      return reply(trouble ? HttpReply{503, "Cannot save: " + *trouble + ".\n"} : HttpReply{200, "ok\n"});
    }
    if (!site_.address_limiter.allow_http_request(address, std::chrono::steady_clock::now())) {
      return reply({429, server::refusals::too_fast("requests").message + "\n"});
    }
    if (report == Report::metrics) return reply({200, site_.metrics(), "text/plain; version=0.0.4; charset=utf-8"});

    auto list = [self = shared_from_this()]() mutable {
      HttpReply answer{503, "The room list cannot be read at the moment.\n"};
      server::failure_of("Listing the rooms",
                         [&] { answer = {200, proto::encode(self->room_list()), "application/json"}; });
      AsioLoop& loop = *self->site_.loops.front();
      loop.post([self = std::move(self), answer] { self->reply(answer); });
    };
    if (!site_.workers.submit(server::WorkerPool::Job{{address}, std::move(list)}))
      reply({503, server::refusals::busy().message + "\n"});
  }

  [[nodiscard]] proto::RoomList room_list() const {
    proto::RoomList own = site_.catalog.listed();
    return site_.directory ? site_.directory->merged(std::move(own), server::max_rooms_listed) : own;
  }

  void locate(const std::string& room) {
    site_.directory->locate(room, [self = shared_from_this(), room](const directory::Whereabouts& found) mutable {
      AsioLoop& loop = *self->site_.loops.front();
      loop.post([self = std::move(self), room, found] {
        if (const auto* holder = std::get_if<directory::PeerServer>(&found)) return self->forward_to(*holder);
        std::holds_alternative<directory::ThisServer>(found) ? self->hand_over(room) : self->reply(holder_down());
      });
    });
  }

  void forward_to(const directory::PeerServer& holder) {
    Handshake& handshake = parser_.get();
    handshake.set(peer_key_header, holder.key);
    handshake.set(peer_client_header, slot_->address());
    handshake.erase(http::field::cookie);
    std::ostringstream head;
    head << handshake.base();
    forward(std::move(socket_), head.str(), holder.address, std::move(slot_),
            [self = shared_from_this()](Socket client) {
              self->socket_ = std::move(client);
              self->close_after(time_to_be_refused);
              self->reply(holder_down());
            });
  }

  static HttpReply holder_down() { return {503, "The server that holds this room cannot be reached just now.\n"}; }

  // From here on the connection and its room share a thread, and need no locks.
  void hand_over(const std::string& room) {
    AsioLoop& loop = *site_.loops[site_.shards.index_of(room)];
    auto socket = std::make_shared<Socket>(move_to(loop, std::move(socket_)));
    if (!socket->is_open()) return;
    loop.post([&shard = site_.shards.of(room), socket = std::move(socket), handshake = parser_.release(), room,
               slot = std::move(slot_)] { serve_websocket(shard, std::move(*socket), handshake, room, slot); });
  }

  void reply(const HttpReply& answer) {
    response_.result(answer.status);
    response_.set(http::field::content_type, answer.content_type);
    response_.set(http::field::cache_control, "no-store");
    const bool wants_upgrade = response_.result() == http::status::upgrade_required;
    response_.set(http::field::connection, wants_upgrade ? "Upgrade, close" : "close");
    if (wants_upgrade) response_.set(http::field::upgrade, "websocket");
    if (response_.result() == http::status::method_not_allowed) response_.set(http::field::allow, "GET, HEAD");
    reply_body_ = answer.body;
    send(reply_body_);
  }

  // The body must outlive the write.
  void send(std::string_view body) {
    response_.set(http::field::server, "Isosweep");
    response_.set("X-Content-Type-Options", "nosniff");
    if (response_.result() != http::status::not_modified) response_.content_length(body.size());
    if (!allowed_origin_.empty()) response_.set(http::field::access_control_allow_origin, allowed_origin_);
    if (!head_only_) response_.body() = {body.data(), body.size()};
    http::async_write(socket_, response_, [self = shared_from_this()](IoError error, std::size_t) {
      if (!error && !self->socket_.shutdown(Socket::shutdown_send, error)) self->discard_input();
    });
  }

  // Closing with input unread would reset the connection, and the client could lose the reply.
  void discard_input() {
    socket_.async_read_some(asio::buffer(block_), [self = shared_from_this()](IoError error, std::size_t) {
      if (!error) self->discard_input();
    });
  }

  void close() {
    IoError ignored;
    std::ignore = socket_.close(ignored);
  }

  Site& site_;
  Socket socket_;
  Timer deadline_;
  IpAddress peer_;
  std::shared_ptr<ConnectionSlot> slot_;
  std::optional<HttpReply> refusal_;
  std::optional<server::Quota::Share> refusal_slot_;
  std::array<char, 1024> block_{};
  std::string unparsed_;
  std::size_t head_bytes_ = 0;
  http::request_parser<http::empty_body> parser_;
  http::response<http::span_body<const char>> response_;
  std::string reply_body_;
  std::string allowed_origin_;
  bool head_only_ = false;
};

}  // namespace

void serve_http(Site& site, Socket socket) {
  IoError error;
  const auto endpoint = socket.remote_endpoint(error);
  if (error || socket.set_option(asio::ip::tcp::no_delay(true), error)) return;
  const auto peer = parse_ip(endpoint.address().to_string());
  if (peer) std::make_shared<HttpConnection>(site, std::move(socket), *peer)->start();
}

}  // namespace isosweep::server_net
