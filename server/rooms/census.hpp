#pragma once

#include <map>
#include <mutex>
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
  [[nodiscard]] Rooms rooms() const {
    const std::scoped_lock lock(mutex_);
    return rooms_;
  }

 private:
  mutable std::mutex mutex_;
  Rooms rooms_;
};

}  // namespace isosweep::server
