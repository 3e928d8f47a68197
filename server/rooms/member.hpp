#pragma once

#include "server/rooms/session.hpp"
#include "server/rooms/watch.hpp"

namespace isosweep::rooms {

// What one client has been told, and what it is owed.
struct Feed {
  struct Window {
    std::size_t level = 0;
    Watch watch{};
  };

  Watch tiles{};
  std::vector<Window> windows{};
  proto::GameInfo game{};
  PlayerId followed = nobody;

  proto::Encoded<proto::Event> events{};
  std::size_t events_to_skip = 0;  // the room's waiting events from before this client joined
  std::vector<proto::RequestId> acks{};
  std::shared_ptr<const proto::Result> result{};
  bool needs_room = false;
  bool needs_beat = false;
  bool needs_scores = true;
  bool needs_all_cursors = true;
  bool behind = false;  // an update was held back
};

struct Download;

// A player who is present.
struct Member {
  proto::PlayerInfo info;
  std::shared_ptr<Session> session;
  std::unique_ptr<Session::Seat> seat{};
  std::string name_key{};

  std::optional<TilePos> cursor{};
  std::optional<TilePos> announced_cursor{};
  Feed feed{};

  int unanswered = 0;
  bool awaiting_hint = false;
  std::shared_ptr<Download> download{};

  Allowance<view_rate> views{};
  Allowance<chat_rate> chats{};
  Allowance<marker_rate> markers{};
  Allowance<hint_rate> hints{};
  Allowance<new_game_rate> new_games{};
  Allowance<replay_rate> replays{};
  Allowance<host_request_rate> host_requests{};
};

// A request that is still to be answered, exactly once. Its sender may have left by then.
class Ticket {
 public:
  Ticket() = default;
  Ticket(const std::shared_ptr<Member>& member, std::optional<proto::RequestId> id);

  [[nodiscard]] std::shared_ptr<Member> member() const { return member_.lock(); }

  void refuse(proto::Error error) const;
  // Adds the acknowledgement to the sender's next update; true if there is one to send.
  [[nodiscard]] bool accept() const;

 private:
  [[nodiscard]] std::shared_ptr<Member> settle() const;

  std::weak_ptr<Member> member_;
  std::optional<proto::RequestId> id_;
};

}  // namespace isosweep::rooms
