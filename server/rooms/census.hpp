#pragma once

#include <map>
#include <mutex>
#include <string>

namespace isosweep::server {

// How many players are in each room that is awake, for those outside the room's thread.
class Census {
 public:
  using Rooms = std::map<std::string, int>;

  void set(const std::string& room, int players) {
    const std::scoped_lock lock(mutex_);
    rooms_[room] = players;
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
