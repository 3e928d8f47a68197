#pragma once

#include <unordered_map>

#include "server/rooms/player_news.hpp"
#include "server/rooms/room.hpp"
#include "server/rooms/room_loader.hpp"

namespace isosweep::server {

// The rooms of one thread. It wakes them from the store when they are wanted, creates and closes them, and lets the
// empty ones leave memory. Everything here runs on its loop.
class Shard {
 public:
  // Gets the room, or why it cannot be had. The room may end once the call has returned.
  using Visitor = std::function<void(std::variant<Room*, proto::Error>)>;

  Shard(core::Loop& loop, RoomParts parts, game::TimePoint started_at)
      : tasks_(loop, parts.store),
        parts_(std::move(parts)),
        started_at_(started_at),
        time_shares_(std::make_shared<core::TimeShares>(loop)) {}

  // `room` is a folded name.
  std::shared_ptr<ClientChannel> connect(Peer& peer, const std::string& room, std::string address);

  // For a connection that enters no room.
  std::shared_ptr<ClientChannel> connect(Peer& peer, std::string address,
                                         std::function<void(const Applicant&)> on_join);
  // If the room must be woken, that counts against `address`.
  void visit(const std::string& name, Visitor visitor, const std::string& address = {});
  // Does nothing if the room is asleep.
  void visit_if_awake(const std::string& name, const std::function<void(Room&)>& act);
  // Those that are awake.
  void for_each_room(const std::function<void(Room&)>& act);
  // Disconnects the room's players and deletes it with its games, even on a full disk; `main` starts afresh.
  void close(const std::string& name, const Room::Done& done);
  // Deletes the room unless it is awake.
  void retire(const std::string& name);
  // For when this server no longer holds them. Their players are told to join again.
  void drop_rooms();
  // Tells every player, and admits no more.
  void shut_down();

  [[nodiscard]] core::Loop& loop() const { return tasks_.loop(); }

 private:
  // Without a room, it is being loaded, created or deleted, and its visitors wait.
  struct RoomSlot {
    RoomSlot(Census& census, const std::string& name) : reservation(census, name) {}

    Census::Reservation reservation;
    std::unique_ptr<Room> room{};
    std::vector<Visitor> waiting{};
  };

  void join(const std::string& name, const Applicant& applicant);
  std::pair<RoomSlot&, bool> reserve(const std::string& name);
  void wake(const std::string& name, const std::string& address);
  void load(const std::string& name, const std::string& address, std::uint64_t drops);
  void create(const std::string& name, const Applicant& creator);
  void lock_and_save(const std::string& name, const Applicant& creator);
  void abandon_creation(const std::string& name, const Applicant& creator, const proto::Error& why);
  void save_new_room(store::RoomRecord record, const Applicant& creator);
  void erase_for_host(const std::string& name, store::RoomKey key);
  // `reason` is a literal, for the log.
  void erase(const std::string& name, const char* reason, const Room::Done& done,
             store::Store::Kind kind = store::Store::Kind::ordinary);
  Room& open(store::RoomRecord record, std::unique_ptr<core::Contest> contest);
  // Ends the wait. If the room did not open, its visitors get `failure`, or without one, try again.
  void release(const std::string& name, const std::optional<proto::Error>& failure);

  StoreTasks tasks_;
  RoomParts parts_;
  game::TimePoint started_at_;  // of the server
  std::shared_ptr<core::TimeShares> time_shares_;
  std::unordered_map<std::string, RoomSlot> slots_;
  std::uint64_t drops_ = 0;  // a room that was claimed before the latest must not open
  bool shutting_down_ = false;
};

// Every shard. A room always belongs to the same one.
class Shards {
 public:
  void add(Shard& shard) { shards_.push_back(&shard); }
  [[nodiscard]] std::size_t index_of(const std::string& room) const {
    return std::hash<std::string>()(room) % shards_.size();
  }
  [[nodiscard]] Shard& first() const { return *shards_.front(); }
  [[nodiscard]] Shard& of(const std::string& room) const { return *shards_[index_of(room)]; }
  // From any thread. Runs `act` on each room that is awake, on that room's thread.
  void in_every_room(const std::function<void(Room&)>& act) const {
    for (Shard* shard : shards_) shard->loop().post([shard, act] { shard->for_each_room(act); });
  }
  // Likewise tells the room of each of these players.
  void for_each_player(const std::vector<store::PlayerPlace>& places, PlayerNews news) const;

 private:
  std::vector<Shard*> shards_;
};

}  // namespace isosweep::server
