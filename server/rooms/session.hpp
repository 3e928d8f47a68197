#pragma once

#include <memory>
#include <string_view>

#include "proto/client_messages.hpp"
#include "proto/error.hpp"
#include "server/rooms/allowance.hpp"
#include "server/rooms/peer.hpp"
#include "server/rooms/services.hpp"

namespace isosweep::rooms {

// One connection's side of the protocol: its rate limits, decoding, and whether it has joined.
class Session : public std::enable_shared_from_this<Session> {
 public:
  using OnJoin = std::function<void(const std::shared_ptr<Session>&, proto::Request)>;

  // Where a player's requests go once they have joined.
  class Seat {
   public:
    virtual ~Seat() = default;
    virtual void request(proto::Request request) = 0;
    virtual void drained() = 0;
    virtual void vacated() = 0;
  };

  Session(Loop& loop, Services& services, Peer& peer, std::string address, OnJoin on_join);

  // From the connection. After closed() the peer is not used again.
  void receive(std::string_view text);
  void receive_binary(std::size_t bytes);
  void drained();
  void closed();

  // From the room.
  void take_seat(Seat& seat);
  void send(std::string message);
  void send(const proto::Error& error);
  // Says why and closes the connection; the seat hears nothing more.
  void dismiss(const proto::Error& error);
  void hold(bool held);

  [[nodiscard]] bool open() const { return peer_ != nullptr; }
  [[nodiscard]] bool awaiting_join() const { return open() && on_join_ != nullptr; }
  [[nodiscard]] bool seated() const { return seat_ != nullptr; }
  [[nodiscard]] bool backlogged() const { return open() && peer_->backlog() > max_backlog_bytes; }
  [[nodiscard]] const std::string& address() const { return address_; }

 private:
  enum class Pace : std::uint8_t { fine, too_fast, flooding };

  Pace count_message(std::size_t bytes);
  void handle(proto::Request request);
  void reject(const proto::Error& error);

  Loop& loop_;
  Services& services_;
  Peer* peer_;
  std::string address_;
  OnJoin on_join_;  // until the join arrives
  Seat* seat_ = nullptr;
  Allowance<message_rate> messages_;
  Allowance<byte_rate> bytes_;
  Allowance<excess_rate> excess_;
};

}  // namespace isosweep::rooms
