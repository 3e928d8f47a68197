#include <boost/beast/http/write.hpp>

#include "proto/codec.hpp"
#include "proto/links.hpp"
#include "server/net/http_connection.hpp"

namespace isosweep::server_net {

// The bytes go from the site's own copy as fast as the socket takes them, so a slow reader costs only its socket.
void HttpConnection::serve_file(const server_site::File& file, const std::string& address) {
  const Handshake& message = parser_.get();
  const auto download =
      server_site::choose_download(file, message[http::field::accept_encoding], message[http::field::if_none_match]);
  const std::size_t bytes = head_only_ ? 0 : download.bytes.size();
  if (site_.limits.rate_limits && !site_.downloads.allow(address, bytes, std::chrono::steady_clock::now())) {
    return reply({429, core::refusals::too_fast("requests").message + "\n"});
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

void HttpConnection::serve_report(Report report, const std::string& address) {
  if (report == Report::health) {
    const auto trouble = site_.trouble();
    return reply(trouble ? HttpReply{503, "Cannot save: " + *trouble + ".\n"} : HttpReply{200, "ok\n"});
  }
  const core::Instant now = std::chrono::steady_clock::now();
  if (!site_.address_limiter.allow_http_request(address, now)) {
    return reply({429, core::refusals::too_fast("requests").message + "\n"});
  }
  const Handshake& message = parser_.get();
  const Credentials given(site_.limits, message[http::field::authorization], message[proto::operator_password_header]);
  if (given.is_guess() && site_.blocks.covers(address))
    return reply(refusal_for(proto::Reason::address_blocked, 403, core::refusals::blocked().message));
  if (!given.is_guess() || site_.address_limiter.may_guess(address, now)) return send_report(report, address, given);

  const auto turn = site_.address_limiter.take_turn(address, now);
  if (!turn) {
    return reply(
        refusal_for(proto::Reason::too_many_passwords, 429, core::refusals::too_fast("wrong passwords").message));
  }
  close_after(proto::longest_password_wait + std::chrono::seconds(site_.limits.handshake_seconds));
  site_.loops.front()->post_at(
      *turn, [self = shared_from_this(), report, address, given] { self->send_report(report, address, given); });
}

void HttpConnection::send_report(Report report, const std::string& address, const Credentials& credentials) {
  const Clearance clearance = credentials.judge();
  if (clearance.guessed_wrong) site_.address_limiter.note_wrong_guess(address, std::chrono::steady_clock::now());
  if (report == Report::metrics) {
    if (!clearance.may_read) return reply({401, "Give this server's password as Authorization: Bearer PASSWORD.\n"});
    return reply({200, site_.metrics(), "text/plain; version=0.0.4; charset=utf-8"});
  }
  if (!clearance.may_read) return reply({200, proto::encode(site_.catalog.withheld()), "application/json"});

  auto list = [self = shared_from_this(), clearance]() mutable {
    HttpReply answer{503, "The room list cannot be read at the moment.\n"};
    core::failure_of("Listing the rooms",
                     [&] { answer = {200, proto::encode(self->room_list(clearance)), "application/json"}; });
    AsioLoop& loop = *self->site_.loops.front();
    loop.post([self = std::move(self), answer] { self->reply(answer); });
  };
  if (!site_.workers.submit(server::WorkerPool::Job{{address}, std::move(list)}))
    reply({503, core::refusals::busy().message + "\n"});
}

proto::RoomList HttpConnection::room_list(const Clearance& clearance) const {
  proto::RoomList own = site_.catalog.listed();
  own.is_operator = clearance.is_operator;
  return site_.directory ? site_.directory->merged(std::move(own), server::max_rooms_listed) : own;
}

void HttpConnection::reply(const HttpReply& answer) {
  response_.result(answer.status);
  response_.set(http::field::content_type, answer.content_type);
  response_.set(http::field::cache_control, "no-store");
  const bool wants_upgrade = response_.result() == http::status::upgrade_required;
  response_.set(http::field::connection, wants_upgrade ? "Upgrade, close" : "close");
  if (wants_upgrade) response_.set(http::field::upgrade, "websocket");
  if (response_.result() == http::status::method_not_allowed) response_.set(http::field::allow, "GET, HEAD");
  if (response_.result() == http::status::unauthorized) response_.set(http::field::www_authenticate, "Bearer");
  if (answer.reason) response_.set(proto::reason_header, proto::name_of(*answer.reason));
  if (!answer.location.empty()) response_.set(http::field::location, answer.location);
  reply_body_ = answer.body;
  send(reply_body_);
}

// The body must outlive the write.
void HttpConnection::send(std::string_view body) {
  response_.set(http::field::server, "Isosweep");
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

}  // namespace isosweep::server_net
