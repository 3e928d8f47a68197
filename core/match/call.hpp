#pragma once

#include "core/replication/pending_request.hpp"
#include "core/runtime/refusals.hpp"
#include "core/runtime/token_bucket.hpp"

namespace isosweep::core {

// Someone who is in a room, with the rates of their requests.
struct Participant : Subscriber {
  explicit Participant(Subscriber subscriber) : Subscriber(std::move(subscriber)) {}

  bool awaiting_hint = false;
  TokenBucket<view_rate> views;
  TokenBucket<marker_rate> markers;
  TokenBucket<island_rate> island_requests;
  TokenBucket<hint_rate> hints;
  TokenBucket<new_game_rate> new_games;
  TokenBucket<replay_rate> replays;
  TokenBucket<host_request_rate> host_requests;
};

// One request, as its handler sees it. Each check answers the request with a refusal when it returns false.
struct Call {
  std::shared_ptr<Participant> sender;
  PendingRequest request;
  std::optional<GameId> game;
  std::optional<proto::Seq> seq;
  const Loop& loop;

  [[nodiscard]] PlayerId player() const { return sender->info.id; }

  [[nodiscard]] bool passes(const std::optional<proto::Error>& refusal) const {
    if (refusal) request.refuse(*refusal);
    return !refusal;
  }
  [[nodiscard]] bool is_playing() const {
    return !sender->info.spectator ||
           passes(refusals::not_allowed(proto::Reason::spectator, "Spectators can only watch."));
  }
  template <const Rate& rate>
  [[nodiscard]] bool is_within(TokenBucket<rate>& bucket, const char* what) const {
    return !sender->channel->time_share() || bucket.spend(loop.now()) || passes(refusals::too_fast(what));
  }
};

// Gives the request to the handler if that takes its type. False if it does not.
template <typename Handler>
bool dispatch(const proto::RequestBody& body, const Handler& handler) {
  return std::visit(
      [&]<typename Body>(const Body& request) {
        if constexpr (std::is_invocable_v<Handler, const Body&>) handler(request);
        return std::is_invocable_v<Handler, const Body&>;
      },
      body);
}

}  // namespace isosweep::core
