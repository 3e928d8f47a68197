#pragma once

#include <array>
#include <atomic>
#include <map>
#include <mutex>
#include <string>

#include "proto/error.hpp"

namespace isosweep::rooms {

// Totals since the server started.
struct Counters {
  using Count = std::atomic<std::uint64_t>;

  Count messages_received = 0;
  Count messages_sent = 0;
  Count bytes_sent = 0;
  Count moves = 0;
  Count games_started = 0;
  Count games_won = 0;
  Count games_lost = 0;
  Count connections_refused = 0;
  Count slow_readers_dropped = 0;
  std::array<Count, static_cast<std::size_t>(proto::ErrorCode::shutting_down) + 1> errors{};
};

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

}  // namespace isosweep::rooms
