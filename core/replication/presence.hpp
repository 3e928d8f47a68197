#pragma once

#include "core/replication/subscriber.hpp"

// The parts of an update that tell a player about the others. In a crowd each is cut down to what concerns the player,
// so that a client's traffic does not grow with the room.
namespace isosweep::core {

// Events for the whole room, waiting to be sent.
class EventBoard {
 public:
  // In a crowd, an event with a place reaches only that player and those whose view is near it. One with
  // a audience reaches only that audience.
  void post(const proto::Event& event, std::optional<PlayerTile> place, std::optional<std::int64_t> audience);
  void deliver(Subscriber& client, bool crowd) const;
  void clear() { entries_.clear(); }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

 private:
  struct PostedEvent {
    proto::Encoded<proto::Event> event;
    std::optional<PlayerTile> place;
    std::optional<std::int64_t> audience;
    std::optional<PlayerId> chatter_of;  // set if a slow reader, unless they are this player, may miss it
  };
  std::vector<PostedEvent> entries_;
};

// The room's cursors at the moment of one round of updates. Making it marks them as announced.
class CursorRound {
 public:
  // `turn` differs from round to round, so that where only some cursors fit, all get their turn.
  CursorRound(const Subscribers& subscribers, std::size_t turn);
  void deliver(Subscriber& client, bool crowd, proto::EncodedUpdate& update);

 private:
  struct ShownCursor {
    PlayerTile cursor;
    TilePos before;
    std::int64_t audience;
  };

  struct EncodedCursors {
    proto::Encoded<PlayerTile> items{};
    std::vector<std::size_t> offsets{0};  // of each item, and of the end
  };

  struct CursorList {
    explicit CursorList(std::vector<ShownCursor> cursors);
    void add_to(proto::EncodedUpdate& update, proto::Encoding encoding, const std::vector<std::size_t>& chosen);

    std::vector<ShownCursor> entries;
    PlaceIndex places;
    ByEncoding<EncodedCursors> encoded{};
  };

  static std::vector<ShownCursor> take_moved(const Subscribers& subscribers);
  CursorList& all();

  const Subscribers& subscribers_;
  std::size_t turn_;
  CursorList moved_;
  std::optional<CursorList> all_;
  std::vector<std::size_t> chosen_;  // kept for its memory
};

// The leaders, with those present ahead of any who have left if there is not room for all; and for a player who is not
// among them, their own row too.
class ScoreRows {
 public:
  ScoreRows(std::vector<proto::Score> scores, const Subscribers& subscribers);
  [[nodiscard]] proto::Encoded<proto::Score> rows_for(const Subscriber& client);

 private:
  std::vector<proto::Score> leaders_;
  ByEncoding<proto::Encoded<proto::Score>> encoded_leaders_;
  std::map<PlayerId, proto::Score> others_;
};

proto::Result result_for(PlayerId player, const proto::Result& whole);

}  // namespace isosweep::core
