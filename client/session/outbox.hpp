#pragma once

#include <chrono>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "proto/server_messages.hpp"

namespace isosweep::session {

// What a player has asked for and the server has not yet answered. It decides what survives a lost connection, as
// Connection::send describes. Each Error that it returns answers a request that will never reach the server.
class Outbox {
 public:
  using TimePoint = std::chrono::steady_clock::time_point;

  static constexpr std::size_t capacity = 1024;
  static constexpr proto::RequestId first_own_id = proto::RequestId{1} << 52;
  // What piled up during an outage leaves at a pace that the server does not take for a flood.
  static constexpr std::size_t backlog_burst = 16;
  static constexpr std::chrono::milliseconds backlog_interval{50};

  // `game` is the one that the player is looking at, or 0.
  std::optional<proto::Error> add(proto::Request request, GameId game);

  // The messages to write now.
  std::vector<std::string> take(TimePoint now);

  // Note the answers, and remove from them the ids that the player never chose.
  void settle(proto::Update& update);
  void settle(proto::Error& error);

  std::vector<proto::Error> connection_lost();
  // `same_player` is false if the server no longer knew the token; then its games are not the ones that were played.
  std::vector<proto::Error> rejoined(const proto::Welcome& welcome, bool same_player);

 private:
  void forget(proto::RequestId id);

  std::deque<proto::Request> queued_;
  std::deque<proto::Request> unanswered_;
  std::map<std::size_t, proto::RequestBody> standing_;  // the last one sent of each type
  proto::RequestId next_own_id_ = first_own_id;
  proto::Seq last_seq_ = 0;
  std::size_t backlog_ = 0;
  TimePoint backlog_due_;
};

}  // namespace isosweep::session
