#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>

namespace isosweep::server {

// What the store does not know of each room that is awake, for those outside the room's thread.
class Census {
 public:
  struct AwakeRoom {
    int players = 0;     // everyone present
    bool listed = true;  // a stand-in may have changed it
    int spectators = 0;  // among `players`
  };
  using Rooms = std::map<std::string, AwakeRoom>;

  void set(const std::string& room, AwakeRoom state) {
    const std::scoped_lock lock(mutex_);
    rooms_[room] = state;
  }
  void erase(const std::string& room) {
    const std::scoped_lock lock(mutex_);
    rooms_.erase(room);
  }
  // This server's.
  [[nodiscard]] Rooms rooms() const {
    const std::scoped_lock lock(mutex_);
    return rooms_;
  }
  [[nodiscard]] bool is_awake(const std::string& room) const {
    const std::scoped_lock lock(mutex_);
    return rooms_.contains(room);
  }

  // As the other servers of a cluster last told.
  void set_elsewhere(Rooms rooms) {
    const std::scoped_lock lock(mutex_);
    elsewhere_ = std::move(rooms);
  }
  [[nodiscard]] Rooms rooms_everywhere() const {
    const std::scoped_lock lock(mutex_);
    Rooms all = rooms_;
    all.insert(elsewhere_.begin(), elsewhere_.end());
    return all;
  }

  // Lasts from before a room is woken, created or deleted until that has failed or the room has ended.
  class Reservation {
   public:
    Reservation(Census& census, std::string room) : census_(census), room_(std::move(room)) {
      const std::scoped_lock lock(census_.mutex_);
      census_.reserved_.insert(room_);
    }
    Reservation(const Reservation&) = delete;
    Reservation& operator=(const Reservation&) = delete;
    ~Reservation() {
      const std::scoped_lock lock(census_.mutex_);
      census_.reserved_.erase(room_);
    }

   private:
    Census& census_;
    std::string room_;
  };
  [[nodiscard]] std::set<std::string> reserved() const {
    const std::scoped_lock lock(mutex_);
    return reserved_;
  }

 private:
  mutable std::mutex mutex_;
  Rooms rooms_;
  Rooms elsewhere_;
  std::set<std::string> reserved_;
};

}  // namespace isosweep::server
