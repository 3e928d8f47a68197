#include "server/rooms/session.hpp"

#include <utility>

#include "proto/codec.hpp"
#include "server/rooms/refusals.hpp"

namespace isosweep::rooms {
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

Session::Session(Loop& loop, Services& services, Peer& peer, std::string address, OnJoin on_join)
    : loop_(loop), services_(services), peer_(&peer), address_(std::move(address)), on_join_(std::move(on_join)) {}

Session::Pace Session::count_message(std::size_t bytes) {
  ++services_.counters.messages_received;
  if (!services_.config.rate_limits) return Pace::fine;
  const Instant now = loop_.now();
  if (bytes_.spend(now, static_cast<double>(bytes))) {
    if (messages_.spend(now)) return Pace::fine;
    if (excess_.spend(now)) return Pace::too_fast;
  }
  Seat* const seat = seat_;
  dismiss({proto::ErrorCode::rate_limited, "The connection was closed for sending far too much."});
  if (seat) seat->vacated();
  return Pace::flooding;
}

void Session::receive(std::string_view text) {
  if (!open()) return;
  const Pace pace = count_message(text.size());
  if (pace == Pace::flooding) return;
  auto decoded = proto::decode_request(text);
  auto* request = std::get_if<proto::Request>(&decoded);
  if (!request) {
    reject(std::get<proto::Error>(decoded));
  } else if (pace == Pace::too_fast) {
    reject(answering(refusals::too_fast("messages"), request->id));
  } else {
    handle(std::move(*request));
  }
}

void Session::receive_binary(std::size_t bytes) {
  if (open() && count_message(bytes) != Pace::flooding) {
    reject({proto::ErrorCode::bad_message, "A message must be JSON in a text frame, not a binary one."});
  }
}

void Session::handle(proto::Request request) {
  if (on_join_ && std::holds_alternative<proto::Join>(request.body)) {
    // What the client sends straight after its join waits in the socket.
    hold(true);
    std::exchange(on_join_, nullptr)(shared_from_this(), std::move(request));
  } else if (seat_) {
    seat_->request(std::move(request));
  } else {
    send({proto::ErrorCode::bad_message, "The first message must be a join.", request.id});
  }
}

void Session::reject(const proto::Error& error) {
  if (seat_) {
    send(error);
  } else {
    dismiss(error);
  }
}

void Session::drained() {
  if (seat_) seat_->drained();
}

void Session::closed() {
  peer_ = nullptr;
  if (seat_) std::exchange(seat_, nullptr)->vacated();
}

void Session::take_seat(Seat& seat) {
  seat_ = &seat;
  hold(false);
}

void Session::send(std::string message) {
  if (!open()) return;
  ++services_.counters.messages_sent;
  services_.counters.bytes_sent += message.size();
  peer_->send(std::move(message));
}

void Session::send(const proto::Error& error) {
  ++services_.counters.errors[static_cast<std::size_t>(error.code)];
  send(proto::encode(error));
}

void Session::dismiss(const proto::Error& error) {
  seat_ = nullptr;
  if (!open()) return;
  send(error);
  std::exchange(peer_, nullptr)->close(close_code_for(error.code));
}

void Session::hold(bool held) {
  if (open()) peer_->hold(held);
}

}  // namespace isosweep::rooms
