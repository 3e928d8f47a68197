#pragma once

#include <map>
#include <string>

#include "core/runtime/token_bucket.hpp"
#include "proto/events.hpp"
#include "server/runtime/limits.hpp"

namespace isosweep::server {

// A room's latest lines, and how much its players may make each other read.
class Chat {
 public:
  // An address that has been quiet for a second is always heard, so one that uses up the room's rate silences only
  // itself.
  bool allow(const std::string& address, std::size_t text_bytes, core::Instant now) {
    std::erase_if(heard_at_, [now](const auto& entry) { return entry.second + quiet_time <= now; });
    if (!bytes_.spend(now, static_cast<double>(text_bytes + event_bytes)) && heard_at_.contains(address)) return false;
    heard_at_[address] = now;
    return true;
  }

  const proto::ChatLine& add(proto::ChatLine line) {
    if (lines_.size() == chat_lines_kept) lines_.erase(lines_.begin());
    return lines_.emplace_back(std::move(line));
  }
  void erase_lines_of(PlayerId player) {
    std::erase_if(lines_, [player](const proto::ChatLine& line) { return line.player == player; });
  }
  // The oldest first.
  [[nodiscard]] const std::vector<proto::ChatLine>& lines() const { return lines_; }

 private:
  static constexpr std::chrono::seconds quiet_time{1};
  static constexpr std::size_t event_bytes = 96;

  std::vector<proto::ChatLine> lines_;
  core::TokenBucket<room_chat_rate> bytes_;
  std::map<std::string, core::Instant> heard_at_;
};

}  // namespace isosweep::server
