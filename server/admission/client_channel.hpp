#pragma once

#include <memory>
#include <string_view>

#include "proto/client_messages.hpp"
#include "proto/error.hpp"
#include "server/admission/peer.hpp"
#include "server/runtime/counters.hpp"
#include "server/runtime/token_bucket.hpp"

namespace isosweep::server {

// Where a player's requests go once they have joined.
class RequestHandler {
 public:
  virtual ~RequestHandler() = default;
  virtual void request(proto::Request request) = 0;
  virtual void drained() = 0;
  virtual void disconnected() = 0;
};

// One connection's side of the protocol: its rate limits, decoding, and whether it has joined.
class ClientChannel : public std::enable_shared_from_this<ClientChannel> {
 public:
  using OnJoin = std::function<void(const std::shared_ptr<ClientChannel>&, proto::Request)>;

  ClientChannel(Loop& loop, Counters& counters, bool rate_limits, Peer& peer, std::string address, OnJoin on_join);

  // From the connection. After closed() the peer is not used again.
  void receive(std::string_view text);
  void receive_binary(std::size_t bytes);
  void drained();
  void closed();

  // From the room.
  void attach(RequestHandler& handler);
  void send(std::string message);
  void send(const proto::Error& error);
  // Says why and closes the connection; the handler hears nothing more.
  void dismiss(const proto::Error& error);
  void hold(bool held);

  [[nodiscard]] bool open() const { return peer_ != nullptr; }
  [[nodiscard]] bool awaiting_join() const { return open() && on_join_ != nullptr; }
  [[nodiscard]] bool joined() const { return handler_ != nullptr; }
  [[nodiscard]] bool backlogged() const { return open() && peer_->backlog() > max_backlog_bytes; }
  [[nodiscard]] const std::string& address() const { return address_; }

 private:
  enum class Pace : std::uint8_t { fine, too_fast, flooding };

  Pace count_message(std::size_t bytes);
  void handle(proto::Request request);
  void reject(const proto::Error& error);

  Loop& loop_;
  Counters& counters_;
  bool rate_limits_;
  Peer* peer_;
  std::string address_;
  OnJoin on_join_;  // until the join arrives
  RequestHandler* handler_ = nullptr;
  TokenBucket<message_rate> messages_;
  TokenBucket<byte_rate> bytes_;
  TokenBucket<excess_rate> excess_;
};

}  // namespace isosweep::server
