#include "server/net/http_connection.hpp"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "common/text/trim.hpp"
#include "proto/codec.hpp"
#include "proto/links.hpp"
#include "server/net/forwarder.hpp"
#include "server/net/http_handlers.hpp"
#include "server/net/profile_cookie.hpp"

namespace isosweep::server_net {
namespace {

// Browsers send the cookies of every other site under the same domain. Beast can hold no longer header than this.
constexpr std::size_t max_request_head_bytes = 64 * 1024;
constexpr char tls_handshake_record = '\x16';
constexpr std::chrono::seconds time_to_be_refused{2};

std::string forwarded_for(const http::fields& fields) {
  std::string joined;
  for (auto [field, end] = fields.equal_range("X-Forwarded-For"); field != end; ++field) {
    joined += (joined.empty() ? "" : ",") + std::string(field->value());
  }
  return joined;
}

// A page's GET to its own site has no Origin. A page can change some of these headers, but cannot be rid of them all.
bool looks_like_browser(const http::fields& fields) {
  if (fields.count("Sec-Fetch-Site") > 0 || fields.count(http::field::referer) > 0) return true;
  if (fields[http::field::user_agent].starts_with("Mozilla/")) return true;
  // Node's fetch names a language too, but no browser sends Sec-Fetch-Mode alone as it does.
  return fields.count(http::field::accept_language) > 0 && fields.count("Sec-Fetch-Mode") == 0;
}

PeerKind kind_of_peer(const IpAddress& peer, const NetConfig& config) {
  if (is_among(peer, config.trusted_proxies)) return PeerKind::trusted_proxy;
  return is_private(peer) ? PeerKind::private_peer : PeerKind::public_peer;
}

// Chat programs fetch a link's page for its preview, and most do not say that they want HTML.
bool makes_previews(std::string_view user_agent) {
  constexpr std::array marks{"Discordbot", "facebookexternalhit", "Slackbot", "TelegramBot", "Twitterbot", "WhatsApp"};
  return std::ranges::any_of(marks, [&](const char* mark) { return user_agent.find(mark) != std::string_view::npos; });
}

}  // namespace

HttpConnection::HttpConnection(Site& site, Socket socket, const IpAddress& peer)
    : site_(site), socket_(std::move(socket)), deadline_(socket_.get_executor()), peer_(peer) {
  // The limit that counts is checked in on_block, for the request line and the headers together.
  parser_.header_limit(2 * max_request_head_bytes);
}

void HttpConnection::start() {
  if (auto share = site_.backend.connections.take()) {
    slot_ = std::make_shared<ConnectionSlot>(site_.backend.address_limiter, std::move(share));
    // Who is behind a proxy is known only from the request.
    if (!is_among(peer_, site_.config.trusted_proxies)) count_against(address_key(peer_));
  } else {
    refuse({503, fmt::format("This server is full: it holds {} connections.\n", site_.backend.config.max_connections)});
  }
  if (refusal_) refusal_slot_ = site_.refusals.take();
  if (refusal_ && !refusal_slot_) return;

  close_after(refusal_ ? time_to_be_refused : std::chrono::seconds(site_.backend.config.handshake_seconds));
  read_head();
}

void HttpConnection::close_after(std::chrono::seconds delay) {
  deadline_.expires_after(delay);
  deadline_.async_wait([weak = weak_from_this()](IoError error) {
    if (const auto self = weak.lock(); self && !error) self->close();
  });
}

void HttpConnection::refuse(HttpReply why) {
  ++site_.backend.counters.connections_refused;
  refusal_ = std::move(why);
  slot_ = nullptr;
}

void HttpConnection::count_against(const std::string& address) {
  if (slot_->count_against(address)) return;
  refuse(refusal_for(proto::Reason::too_many_connections, 429,
                     fmt::format("Your address already has {} connections, the most that this server allows.",
                                 site_.backend.config.max_connections_per_address)));
}

// It peeks, and takes only the head, so that a frame sent straight after a handshake stays in the socket.
void HttpConnection::read_head() {
  socket_.async_receive(asio::buffer(block_, max_request_head_bytes - head_bytes_), Socket::message_peek,
                        [self = shared_from_this()](IoError error, std::size_t bytes) {
                          if (!error) self->on_block(bytes);
                        });
}

void HttpConnection::on_block(std::size_t bytes) {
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
  if (parser_.is_header_done()) return on_head();
  if (head_bytes_ == max_request_head_bytes) return reply({431, "The request's headers are longer than 64 KiB.\n"});
  read_head();
}

HttpRequest HttpConnection::request_from(PeerKind peer) const {
  const Handshake& message = parser_.get();
  HttpRequest request{
      .method = message.method_string(),
      .target = message.target(),
      .upgrade = boost::beast::websocket::is_upgrade(message),
      .host = message[http::field::host],
      .accept = makes_previews(message[http::field::user_agent]) ? "text/html" : message[http::field::accept],
      .peer = peer,
      .from_browser = looks_like_browser(message),
      .websocket_key = message.count(http::field::sec_websocket_key) > 0,
      .cookies = message[http::field::cookie],
      .profile = message[proto::profile_header]};
  if (const auto origin = message.find(http::field::origin); origin != message.end()) request.origin = origin->value();
  if (message.count(proto::origin_header) > 0) request.claimed_origin = message[proto::origin_header];
  return request;
}

void HttpConnection::on_head() {
  const Handshake& message = parser_.get();
  const bool from_peer = message.count(peer_key_header) > 0;
  const HttpRequest request = request_from(from_peer ? PeerKind::cluster_server : kind_of_peer(peer_, site_.config));
  if (request.origin && is_allowed_origin(*request.origin, site_.config)) allowed_origin_ = *request.origin;
  head_only_ = request.method == "HEAD";
  const IpAddress client = client_address(peer_, forwarded_for(message), site_.config.trusted_proxies);
  // After a restart, another server may have the address that the sender knew.
  if (from_peer && !(site_.backend.cluster && site_.backend.cluster->is_own_key(message[peer_key_header]))) {
    return reply(holder_down());
  }
  if (slot_ && (from_peer || slot_->address().empty())) {
    count_against(from_peer ? std::string(message[peer_client_header]) : address_key(client));
  }
  if (slot_) {
    slot_->claim(from_peer ? std::string(message[peer_claim_header])
                           : claimed_address(peer_, forwarded_for(message), site_.config.trusted_proxies));
    slot_->cookie_profile = from_peer ? std::string(request.profile) : profile_in_cookie(request, site_.config);
  }

  const Route found = route(request, site_.config, site_.web_root);
  const auto* report = std::get_if<Report>(&found);
  // A full server is a healthy one, and its host will want to see the figures.
  if (refusal_ && (!report || *report == Report::room_list)) return reply(*refusal_);
  if (report) return serve_report(shared_from_this(), *report, address_key(client));
  if (const auto* room = std::get_if<EnterRoom>(&found))
    return site_.backend.cluster && !from_peer
               ? locate_and_hand_over(shared_from_this(), room->name, address_key(client))
               : hand_over(*this, room->name);
  if (const auto* wanted = std::get_if<SendFile>(&found)) return serve_file(*this, *wanted->file, address_key(client));
  warn_of_setup(std::get<HttpReply>(found));
  reply(std::get<HttpReply>(found));
}

std::string HttpConnection::profile() const {
  const std::string_view given = parser_.get()[proto::profile_header];
  return given.empty() && slot_ ? slot_->cookie_profile : std::string(given);
}

// Where a route's refusal has a reason, only the host can mend it.
void HttpConnection::warn_of_setup(const HttpReply& answer) {
  if (!answer.reason || !site_.setup_warnings.spend(std::chrono::steady_clock::now())) return;
  spdlog::warn("A request from {} was refused. {}", address_key(peer_), trimmed(answer.body));
}

void HttpConnection::reply(const HttpReply& answer) {
  Response head;
  head.result(answer.status);
  head.set(http::field::content_type, answer.content_type);
  head.set(http::field::cache_control, "no-store");
  const bool wants_upgrade = head.result() == http::status::upgrade_required;
  head.set(http::field::connection, wants_upgrade ? "Upgrade, close" : "close");
  if (wants_upgrade) head.set(http::field::upgrade, "websocket");
  if (head.result() == http::status::method_not_allowed) head.set(http::field::allow, "GET, HEAD");
  if (head.result() == http::status::unauthorized) head.set(http::field::www_authenticate, "Bearer");
  if (answer.reason) head.set(proto::reason_header, proto::name_of(*answer.reason));
  if (!answer.location.empty()) head.set(http::field::location, answer.location);
  if (!answer.cookie.empty()) head.set(http::field::set_cookie, answer.cookie);
  reply_body_ = answer.body;
  send(std::move(head), reply_body_);
}

void HttpConnection::refuse_after_all(Socket socket, const HttpReply& why) {
  socket_ = std::move(socket);
  close_after(time_to_be_refused);
  reply(why);
}

void HttpConnection::send(Response head, std::string_view body) {
  response_ = std::move(head);
  response_.set(http::field::server, "Isosweep");
  response_.set(http::field::date, fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::time(nullptr))));
  response_.set("X-Content-Type-Options", "nosniff");
  if (response_.result() != http::status::not_modified) response_.content_length(body.size());
  if (!allowed_origin_.empty()) {
    response_.set(http::field::access_control_allow_origin, allowed_origin_);
    response_.set(http::field::access_control_allow_headers,
                  std::string("Authorization, ") + proto::operator_password_header);
    response_.set(http::field::access_control_expose_headers, proto::reason_header);
  }
  if (!head_only_) response_.body() = {body.data(), body.size()};
  http::async_write(socket_, response_, [self = shared_from_this()](IoError error, std::size_t) {
    if (!error && !self->socket_.shutdown(Socket::shutdown_send, error)) self->discard_input();
  });
}

// Closing with input unread would reset the connection, and the client could lose the reply.
void HttpConnection::discard_input() {
  socket_.async_read_some(asio::buffer(block_), [self = shared_from_this()](IoError error, std::size_t) {
    if (!error) self->discard_input();
  });
}

void HttpConnection::close() {
  IoError ignored;
  std::ignore = socket_.close(ignored);
}

void serve_http(Site& site, Socket socket) {
  IoError error;
  const auto endpoint = socket.remote_endpoint(error);
  if (error || socket.set_option(asio::ip::tcp::no_delay(true), error)) return;
  const auto peer = parse_ip(endpoint.address().to_string());
  if (peer) std::make_shared<HttpConnection>(site, std::move(socket), *peer)->start();
}

}  // namespace isosweep::server_net
