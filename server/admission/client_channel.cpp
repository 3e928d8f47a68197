#include "server/admission/client_channel.hpp"

#include <utility>

#include "core/runtime/failure.hpp"
#include "core/runtime/refusals.hpp"
#include "proto/codec.hpp"

namespace isosweep::server {
namespace {

CloseCode close_code_for(proto::ErrorCode code) {
  if (code == proto::ErrorCode::shutting_down) return CloseCode::going_away;
  return code == proto::ErrorCode::rate_limited ? CloseCode::policy : CloseCode::normal;
}

proto::Error answering(proto::Error error, std::optional<proto::RequestId> id) {
  error.id = id;
  return error;
}

}  // namespace

ClientChannel::ClientChannel(core::Loop& loop, Counters& counters,
                             std::shared_ptr<core::TimeShares::Account> time_share, Peer& peer, std::string address,
                             OnJoin on_join)
    : Channel(std::move(address), std::move(time_share)),
      loop_(loop),
      counters_(counters),
      peer_(&peer),
      origin_address_(peer.claimed_address().empty() ? this->address()
                                                     : this->address() + "+" + peer.claimed_address()),
      on_join_(std::move(on_join)) {}

ClientChannel::Pace ClientChannel::count_message(std::size_t bytes) {
  ++counters_.messages_received;
  if (!time_share()) return Pace::fine;
  const core::Instant now = loop_.now();
  if (bytes_.spend(now, static_cast<double>(bytes))) {
    if (messages_.spend(now)) return Pace::fine;
    if (excess_.spend(now)) return Pace::too_fast;
  }
  RequestHandler* const handler = handler_;
  dismiss({.code = proto::ErrorCode::rate_limited,
           .message = "The connection was closed for sending far too much.",
           .reason = proto::Reason::too_many_messages});
  if (handler) handler->disconnected();
  return Pace::flooding;
}

void ClientChannel::receive(std::string_view text) {
  if (!open()) return;
  const Pace pace = count_message(text.size());
  if (pace == Pace::flooding) return;
  if (!time_share() || !time_share()->must_wait()) return decode(text, pace);
  time_share()->defer([weak = weak_from_this(), message = std::string(text), pace] {
    const auto self = weak.lock();
    if (!self || !self->open()) return;
    self->deferred_ = false;
    if (const auto failure = core::failure_of("Reading a message", [&] { self->decode(message, pace); }))
      self->send(*failure);
    self->hold(self->held_);
  });
  deferred_ = true;
  hold(held_);
}

void ClientChannel::decode(std::string_view text, Pace pace) {
  const core::TimeShares::Meter meter(time_share());
  auto decoded = proto::decode_request(text);
  auto* request = std::get_if<proto::Request>(&decoded);
  if (!request) {
    reject(std::get<proto::Error>(decoded));
  } else if (pace == Pace::too_fast) {
    reject(answering(core::refusals::too_fast("messages"), request->id));
  } else {
    handle(std::move(*request));
  }
}

void ClientChannel::receive_binary(std::size_t bytes) {
  if (open() && count_message(bytes) != Pace::flooding) {
    reject({proto::ErrorCode::bad_message, "A message must be JSON in a text frame, not a binary one."});
  }
}

void ClientChannel::handle(proto::Request request) {
  if (stage_ == JoinStage::awaited && std::holds_alternative<proto::Join>(request.body)) {
    // What the client sends straight after its join waits in the socket.
    hold(true);
    stage_ = JoinStage::received;
    // A browser sends its cookie for the player's bots too.
    if (auto& join = std::get<proto::Join>(request.body); join.profile.empty() && join.sponsor.empty())
      join.profile = peer_->cookie_profile();
    on_join_(shared_from_this(), std::move(request));
  } else if (handler_) {
    handler_->request(std::move(request));
  } else {
    send({proto::ErrorCode::bad_message, "The first message must be a join.", request.id});
  }
}

void ClientChannel::wait_for_turn(core::Instant turn, proto::Request join) {
  stage_ = JoinStage::waiting_for_turn;
  loop_.post_at(turn, [weak = weak_from_this(), join = std::move(join)] {
    const auto self = weak.lock();
    if (!self || !self->open()) return;
    self->stage_ = JoinStage::on_its_turn;
    if (const auto failure = core::failure_of("Joining", [&] { self->on_join_(self, join); }))
      self->dismiss(answering(*failure, join.id));
  });
}

void ClientChannel::reject(const proto::Error& error) {
  if (handler_) {
    send(error);
  } else {
    dismiss(error);
  }
}

void ClientChannel::drained() {
  const core::TimeShares::Meter meter(time_share());
  if (handler_) handler_->drained();
}

void ClientChannel::closed() {
  peer_ = nullptr;
  gone_.request_stop();
  if (handler_) std::exchange(handler_, nullptr)->disconnected();
}

void ClientChannel::attach(RequestHandler& handler) {
  handler_ = &handler;
  hold(false);
}

void ClientChannel::send(std::string message) {
  if (!open()) return;
  ++counters_.messages_sent;
  counters_.bytes_sent += message.size();
  peer_->send(std::move(message));
}

void ClientChannel::send(const proto::Error& error) {
  ++counters_.errors[static_cast<std::size_t>(error.code)];
  send(proto::encode(error));
}

void ClientChannel::dismiss(const proto::Error& error) {
  handler_ = nullptr;
  gone_.request_stop();
  if (!open()) return;
  send(error);
  std::exchange(peer_, nullptr)->close(close_code_for(error.code));
}

void ClientChannel::hold(bool held) {
  held_ = held;
  if (open()) peer_->hold(held_ || deferred_);
}

void ClientChannel::await_drain() {
  if (open()) peer_->await_drain();
}

proto::Error ClientChannel::note_too_slow() {
  ++counters_.slow_readers_dropped;
  return {.code = proto::ErrorCode::rate_limited,
          .message = "The connection fell too far behind.",
          .reason = proto::Reason::too_slow};
}

}  // namespace isosweep::server
