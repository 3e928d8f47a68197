#pragma once

#include <algorithm>
#include <vector>

#include "core/replication/channel.hpp"

namespace isosweep::core {

// Updates that are built and still to be written. A system call empties the processor's nearest caches, so building
// several and then writing them is quicker than taking turns.
class UpdateBatch {
 public:
  explicit UpdateBatch(std::size_t clients) { updates_.reserve(std::min(clients, most_updates)); }

  // The channel must last until send().
  void add(Channel& channel, std::string update) {
    bytes_ += update.size();
    updates_.emplace_back(&channel, std::move(update));
  }

  [[nodiscard]] bool full() const { return updates_.size() >= most_updates || bytes_ >= most_bytes; }

  void send() {
    for (auto& [channel, update] : updates_) {
      const TimeShares::Meter meter(channel->time_share());
      channel->send(std::move(update));
    }
    updates_.clear();
    bytes_ = 0;
  }

 private:
  static constexpr std::size_t most_updates = 32;
  static constexpr std::size_t most_bytes = 32 * 1024;

  std::vector<std::pair<Channel*, std::string>> updates_;
  std::size_t bytes_ = 0;
};

}  // namespace isosweep::core
