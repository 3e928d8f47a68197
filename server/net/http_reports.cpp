#include "proto/codec.hpp"
#include "proto/links.hpp"
#include "server/admin/metrics.hpp"
#include "server/admin/room_catalog.hpp"
#include "server/net/credentials.hpp"
#include "server/net/http_handlers.hpp"

namespace isosweep::server_net {
namespace {

proto::RoomList room_list(const Site& site, const Clearance& clearance, const std::string& profile) {
  proto::RoomList own = server::withheld_room_list(site.backend.config);
  const server::Identity asker = site.backend.store.read([&](store::Database& database) {
    return server::look_up(database, 0, {.profile = profile, .operator_password = clearance.is_operator}, {});
  });
  if (site.backend.config.invited_only && site.backend.authenticator.refusal_of(asker)) {
    own.uninvited = true;
    return own;
  }
  own.rooms = server::listed_among(server::all_rooms(site.backend));
  own.withheld = false;
  own.is_operator = clearance.is_operator;
  return own;
}

void send_report(const SharedHttp& connection, Report report, const std::string& address,
                 const Credentials& credentials) {
  Site& site = connection->site();
  const Clearance clearance = credentials.judge();
  if (clearance.guessed_wrong) site.backend.address_limiter.note_wrong_guess(address, std::chrono::steady_clock::now());
  if (report == Report::metrics) {
    if (!clearance.may_read)
      return connection->reply({401, "Give this server's password as Authorization: Bearer PASSWORD.\n"});
    return connection->reply({200, server::metrics_text(site.backend), "text/plain; version=0.0.4; charset=utf-8"});
  }
  if (!clearance.may_read)
    return connection->reply({200, proto::encode(server::withheld_room_list(site.backend.config)), "application/json"});

  auto list = [self = connection, clearance, profile = connection->profile()]() mutable {
    HttpReply answer{503, "The room list cannot be read at the moment.\n"};
    core::failure_of("Listing the rooms", [&] {
      answer = {200, proto::encode(room_list(self->site(), clearance, profile)), "application/json"};
    });
    AsioLoop& loop = *self->site().loops.front();
    loop.post([self = std::move(self), answer] { self->reply(answer); });
  };
  if (!site.backend.workers.reads.submit(server::WorkerPool::Job{{address}, std::move(list)}))
    connection->reply({503, core::refusals::busy().message + "\n"});
}

}  // namespace

void serve_report(const SharedHttp& connection, Report report, const std::string& address) {
  Site& site = connection->site();
  if (report == Report::health) {
    const auto trouble = site.backend.store.trouble();
    return connection->reply(trouble ? HttpReply{503, "Cannot save: " + *trouble + ".\n"} : HttpReply{200, "ok\n"});
  }
  const core::Instant now = std::chrono::steady_clock::now();
  if (!site.backend.address_limiter.allow_http_request(address, now)) {
    return connection->reply({429, core::refusals::too_fast("requests").message + "\n"});
  }
  const Handshake& message = connection->request();
  const Credentials given(site.backend.config, message[http::field::authorization],
                          message[proto::operator_password_header]);
  if (given.is_guess() && site.backend.blocks.covers(address))
    return connection->reply(refusal_for(proto::Reason::address_blocked, 403, core::refusals::blocked().message));
  if (!given.is_guess() || site.backend.address_limiter.may_guess(address, now))
    return send_report(connection, report, address, given);

  const auto turn = site.backend.address_limiter.take_turn(address, now);
  if (!turn) {
    return connection->reply(
        refusal_for(proto::Reason::too_many_passwords, 429, core::refusals::too_fast("wrong passwords").message));
  }
  connection->close_after(proto::longest_password_wait + std::chrono::seconds(site.backend.config.handshake_seconds));
  site.loops.front()->post_at(
      *turn, [connection, report, address, given] { send_report(connection, report, address, given); });
}

}  // namespace isosweep::server_net
