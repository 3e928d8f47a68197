#pragma once

#include <memory>
#include <stop_token>
#include <string_view>

#include "core/replication/channel.hpp"
#include "core/runtime/token_bucket.hpp"
#include "proto/client_messages.hpp"
#include "proto/error.hpp"
#include "server/admission/peer.hpp"
#include "server/runtime/counters.hpp"
#include "server/runtime/limits.hpp"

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
class ClientChannel final : public core::Channel, public std::enable_shared_from_this<ClientChannel> {
 public:
  using OnJoin = std::function<void(const std::shared_ptr<ClientChannel>&, proto::Request)>;

  ClientChannel(core::Loop& loop, Counters& counters, std::shared_ptr<core::TimeShares::Account> time_share, Peer& peer,
                std::string address, OnJoin on_join);

  // From the connection. After closed() the peer is not used again.
  void receive(std::string_view text);
  void receive_binary(std::size_t bytes);
  void drained();
  void closed();

  // From the room.
  void attach(RequestHandler& handler);
  void send(std::string message) override;
  void send(const proto::Error& error) override;
  // Says why and closes the connection; the handler hears nothing more.
  void dismiss(const proto::Error& error);
  void hold(bool held) override;
  void await_drain() override;
  // Counts a client that reads too slowly, and returns what to dismiss it with.
  proto::Error note_too_slow();
  // Sets the join aside, and begins it again when its turn to try a password has come.
  void wait_for_turn(core::Instant turn, proto::Request join);

  [[nodiscard]] bool open() const { return peer_ != nullptr; }
  [[nodiscard]] bool awaiting_join() const { return open() && stage_ == JoinStage::awaited; }
  [[nodiscard]] bool awaiting_turn() const { return stage_ == JoinStage::waiting_for_turn; }
  [[nodiscard]] bool has_turn() const { return stage_ == JoinStage::on_its_turn; }
  // A page must not be told the secret that its cookie keeps from it.
  [[nodiscard]] bool came_with_cookie() const { return open() && !peer_->cookie_profile().empty(); }
  [[nodiscard]] bool joined() const { return handler_ != nullptr; }
  [[nodiscard]] bool backlogged() const override { return open() && peer_->backlog() > max_backlog_bytes; }
  // address(), or behind an undeclared proxy "PROXY+CLIENT". The second part can be forged, so this only tells apart
  // those who share an address for bans, mutes and freezes: no rate or quota may go by it.
  [[nodiscard]] const std::string& origin_address() const { return origin_address_; }
  [[nodiscard]] core::Requester requester() const override {
    return {address(), [gone = gone_.get_token()] { return gone.stop_requested(); }};
  }

 private:
  enum class Pace : std::uint8_t { fine, too_fast, flooding };
  enum class JoinStage : std::uint8_t { awaited, received, waiting_for_turn, on_its_turn };

  Pace count_message(std::size_t bytes);
  void decode(std::string_view text, Pace pace);
  void handle(proto::Request request);
  void reject(const proto::Error& error);

  core::Loop& loop_;
  Counters& counters_;
  Peer* peer_;
  std::string origin_address_;
  OnJoin on_join_;
  JoinStage stage_ = JoinStage::awaited;
  RequestHandler* handler_ = nullptr;
  bool held_ = false;      // by the room
  bool deferred_ = false;  // a message waits for its address's share of time
  std::stop_source gone_;
  core::TokenBucket<message_rate> messages_;
  core::TokenBucket<byte_rate> bytes_;
  core::TokenBucket<excess_rate> excess_;
};

}  // namespace isosweep::server
