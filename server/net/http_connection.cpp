#include <spdlog/spdlog.h>

#include <boost/asio/write.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "proto/codec.hpp"
#include "server/net/connections.hpp"
#include "server/net/routes.hpp"
#include "server/rooms/reports.hpp"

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

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Site& site, Socket socket, const IpAddress& peer)
      : site_(site), socket_(std::move(socket)), deadline_(socket_.get_executor()), peer_(peer) {}

  void start() {
    rooms::Services& services = site_.services;
    if (auto share = services.connections.take(1)) {
      admission_ = std::make_shared<Admission>(services.gate, std::move(*share));
      // Who is behind a proxy is known only from the request.
      if (!is_among(peer_, site_.config.trusted_proxies)) count_against(peer_);
    } else {
      refuse(503, fmt::format("This server is full: it holds {} connections.\n", services.config.max_connections));
    }
    if (refusal_) refusal_slot_ = site_.refusals.take(1);
    if (refusal_ && !refusal_slot_) return;

    deadline_.expires_after(refusal_ ? time_to_be_refused : std::chrono::seconds(services.config.handshake_seconds));
    deadline_.async_wait([weak = weak_from_this()](ErrorCode) {
      if (const auto self = weak.lock()) self->close();
    });
    read_head();
  }

 private:
  void refuse(unsigned status, std::string why) {
    ++site_.services.counters.connections_refused;
    refusal_ = HttpReply{status, std::move(why)};
    admission_ = nullptr;
  }

  void count_against(const IpAddress& client) {
    if (admission_->count_against(address_key(client))) return;
    refuse(429, fmt::format("Your address already has {} connections, the most that this server allows.\n",
                            site_.services.config.max_connections_per_address));
  }

  void read_head() {
    socket_.async_read_some(asio::buffer(block_), [self = shared_from_this()](ErrorCode error, std::size_t bytes) {
      if (!error) self->on_block(bytes);
    });
  }

  void on_block(std::size_t bytes) {
    head_.append(block_.data(), bytes);
    if (head_.front() == tls_handshake_record) return reply({400, "This port speaks plain HTTP, not TLS.\n"});
    if (head_.find("\r\n\r\n") < max_request_head_bytes) return on_head();
    if (head_.size() >= max_request_head_bytes) return reply({431, "The request's headers are longer than 8 KiB.\n"});
    read_head();
  }

  void on_head() {
    ErrorCode error;
    http::request_parser<http::empty_body> parser;
    parser.put(asio::buffer(head_), error);
    if (error || !parser.is_header_done()) return reply({400, "That is not a valid HTTP request.\n"});

    const auto& message = parser.get();
    HttpRequest request{message.method_string(), message.target(), std::nullopt,
                        boost::beast::websocket::is_upgrade(message)};
    if (const auto origin = message.find(http::field::origin); origin != message.end())
      request.origin = origin->value();
    if (request.origin && is_allowed_origin(*request.origin, site_.config)) allowed_origin_ = *request.origin;
    head_only_ = request.method == "HEAD";
    const IpAddress client = client_address(peer_, forwarded_for(message), site_.config.trusted_proxies);
    if (admission_ && admission_->address().empty()) count_against(client);

    const Route found = route(request, site_.config);
    const auto* report = std::get_if<Report>(&found);
    // A full server is a healthy one, and its host will want to see the figures.
    if (refusal_ && (!report || *report == Report::room_list)) return reply(*refusal_);
    if (report) return serve_report(*report, address_key(client));
    if (const auto* room = std::get_if<EnterRoom>(&found)) return hand_over(room->name);
    reply(std::get<HttpReply>(found));
  }

  void serve_report(Report report, const std::string& address) {
    rooms::Services& services = site_.services;
    if (report == Report::health) {
      const auto trouble = services.store.trouble();
      return reply(trouble ? HttpReply{503, "Cannot save: " + *trouble + ".\n"} : HttpReply{200, "ok\n"});
    }
    if (!services.gate.allow_http_request(address, std::chrono::steady_clock::now())) {
      return reply({429, rooms::refusals::too_fast("requests").message + "\n"});
    }
    if (report == Report::metrics)
      return reply({200, rooms::metrics_text(services), "text/plain; version=0.0.4; charset=utf-8"});

    const bool queued = services.quick_work.submit([self = shared_from_this(), &services]() mutable {
      HttpReply answer{503, "The room list cannot be read at the moment.\n"};
      try {
        answer = {200, proto::encode(rooms::listed_rooms(services)), "application/json"};
      } catch (const store::StoreError& error) {
        spdlog::error("Cannot list the rooms: {}", error.what());
      }
      AsioLoop& loop = *self->site_.loops.front();
      loop.post([self = std::move(self), answer] { self->reply(answer); });
    });
    if (!queued) reply({503, rooms::refusals::busy().message + "\n"});
  }

  // From here on the connection and its room share a thread, and need no locks.
  void hand_over(const std::string& room) {
    ErrorCode error;
    const auto protocol = socket_.local_endpoint(error).protocol();
    const auto descriptor = socket_.release(error);
    if (error) return;
    AsioLoop& loop = *site_.loops[site_.shards.index_of(room)];
    loop.post([&loop, &shard = site_.shards.of(room), protocol, descriptor, head = std::move(head_), room,
               admission = std::move(admission_)] {
      Socket socket(loop.executor());
      ErrorCode failed;
      if (socket.assign(protocol, descriptor, failed)) {
        ::close(descriptor);
      } else {
        serve_websocket(shard, std::move(socket), head, room, admission);
      }
    });
  }

  void reply(const HttpReply& answer) {
    response_ = fmt::format(
        "HTTP/1.1 {} {}\r\nServer: Isosweep\r\nContent-Type: {}\r\nContent-Length: {}\r\nCache-Control: no-store\r\n"
        "X-Content-Type-Options: nosniff\r\nConnection: close\r\n{}\r\n{}",
        answer.status, std::string_view(http::obsolete_reason(http::int_to_status(answer.status))), answer.content_type,
        answer.body.size(), allowed_origin_.empty() ? "" : "Access-Control-Allow-Origin: " + allowed_origin_ + "\r\n",
        head_only_ ? "" : answer.body);
    asio::async_write(socket_, asio::buffer(response_), [self = shared_from_this()](ErrorCode error, std::size_t) {
      if (!error && !self->socket_.shutdown(Socket::shutdown_send, error)) self->discard_input();
    });
  }

  // Closing with input unread would reset the connection, and the client could lose the reply.
  void discard_input() {
    socket_.async_read_some(asio::buffer(block_), [self = shared_from_this()](ErrorCode error, std::size_t) {
      if (!error) self->discard_input();
    });
  }

  void close() {
    ErrorCode ignored;
    std::ignore = socket_.close(ignored);
  }

  Site& site_;
  Socket socket_;
  Timer deadline_;
  IpAddress peer_;
  std::shared_ptr<Admission> admission_;
  std::optional<HttpReply> refusal_;
  std::optional<rooms::Budget::Share> refusal_slot_;
  std::array<char, 1024> block_{};
  std::string head_;
  std::string response_;
  std::string allowed_origin_;
  bool head_only_ = false;
};

}  // namespace

void serve_http(Site& site, Socket socket) {
  ErrorCode error;
  const auto endpoint = socket.remote_endpoint(error);
  if (error || socket.set_option(asio::ip::tcp::no_delay(true), error)) return;
  const auto peer = parse_ip(endpoint.address().to_string());
  if (peer) std::make_shared<HttpConnection>(site, std::move(socket), *peer)->start();
}

}  // namespace isosweep::server_net
