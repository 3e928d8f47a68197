#pragma once

#include "server/admission/client_channel.hpp"

namespace isosweep::server {

// Updates that are built and still to be written. A system call empties the processor's nearest caches, so building
// several and then writing them is quicker than taking turns.
class UpdateBatch {
 public:
  explicit UpdateBatch(std::size_t clients) { updates_.reserve(std::min(clients, most_updates)); }

  // The channel must last until send().
  void add(ClientChannel& channel, std::string update) {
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

  std::vector<std::pair<ClientChannel*, std::string>> updates_;
  std::size_t bytes_ = 0;
};

}  // namespace isosweep::server
