#pragma once

#include "core/replication/channel.hpp"
#include "core/replication/subscription.hpp"
#include "core/runtime/limits.hpp"
#include "core/sync/island_feed.hpp"

namespace isosweep::core {

// A client's subscription to one scale of the overview.
struct WindowFeed {
  std::size_t level = 0;
  Subscription subscription{};
};

// What one client has been told, and what it is owed.
struct Feed {
  Subscription tiles{};
  std::vector<WindowFeed> windows{};
  sync::IslandFeed island{};
  proto::GameInfo game{};
  PlayerId followed = nobody;

  proto::Encoded<proto::Event> events{};
  std::size_t events_to_skip = 0;  // the room's waiting events from before this client joined
  std::vector<proto::RequestId> acks{};
  std::shared_ptr<const proto::Result> result{};
  std::optional<std::vector<proto::BannedPlayer>> bans{};
  std::optional<std::vector<proto::Visitor>> visitors{};
  bool needs_room = false;
  bool needs_slow_tick = false;
  bool needs_scores = true;
  bool needs_standings = true;
  bool needs_all_cursors = true;
  bool behind = false;  // an update was held back
};

// Where a client is among teams. On a shared board, everyone has this default.
struct Seat {
  int team = 0;
  int board = 0;              // the team whose board they are sent
  std::int64_t audience = 0;  // cursors, markers, hits and verdicts stay among those who have the same
  bool ready = false;
  bool watching = false;  // they chose `board`, and keep it until the next stage
};

struct Download;

// A client that is sent a room's updates.
struct Subscriber {
  proto::PlayerInfo info;
  std::shared_ptr<Channel> channel;
  proto::Encoding encoding = proto::Encoding::json;
  std::string origin_address{};            // which tells apart those who share the channel's
  bool has_played = false;                 // in this room
  std::function<void()> request_update{};  // set by the broadcaster

  std::optional<TilePos> cursor{};
  std::optional<TilePos> announced_cursor{};
  Seat seat{};
  Feed feed{};
  int unanswered = 0;
  std::shared_ptr<Download> download{};
};

using Subscribers = std::vector<std::shared_ptr<Subscriber>>;

}  // namespace isosweep::core
