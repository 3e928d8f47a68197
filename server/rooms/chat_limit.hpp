#pragma once

#include <map>
#include <string>

#include "server/runtime/token_bucket.hpp"

namespace isosweep::server {

// How much a room's players may make each other read. An address that has been quiet for a second is always heard, so
// one that uses up the room's rate silences only itself.
class ChatLimit {
 public:
  bool allow(const std::string& address, std::size_t text_bytes, Instant now) {
    std::erase_if(heard_at_, [now](const auto& entry) { return entry.second + quiet_time <= now; });
    if (!bytes_.spend(now, static_cast<double>(text_bytes + event_bytes)) && heard_at_.contains(address)) return false;
    heard_at_[address] = now;
    return true;
  }

 private:
  static constexpr std::chrono::seconds quiet_time{1};
  static constexpr std::size_t event_bytes = 96;

  TokenBucket<room_chat_rate> bytes_;
  std::map<std::string, Instant> heard_at_;
};

}  // namespace isosweep::server
