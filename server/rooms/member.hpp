#pragma once

#include "server/admission/arrival.hpp"
#include "server/replication/subscriber.hpp"

namespace isosweep::server {

// A player who is present.
struct Member : Subscriber {
  explicit Member(Subscriber subscriber) : Subscriber(std::move(subscriber)) {}

  [[nodiscard]] bool may_stand_in() const { return !info.spectator && !info.muted; }

  std::unique_ptr<RequestHandler> handler;
  Arrival arrival;
  std::string name_key;
  bool awaiting_hint = false;

  TokenBucket<view_rate> views;
  TokenBucket<chat_rate> chats;
  TokenBucket<marker_rate> markers;
  TokenBucket<hint_rate> hints;
  TokenBucket<new_game_rate> new_games;
  TokenBucket<replay_rate> replays;
  TokenBucket<host_request_rate> host_requests;
};

}  // namespace isosweep::server
