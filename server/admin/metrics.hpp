#pragma once

#include "server/rooms/census.hpp"
#include "server/runtime/counters.hpp"
#include "server/runtime/quota.hpp"
#include "server/runtime/shared_quota.hpp"
#include "server/runtime/workers.hpp"
#include "server/store/store.hpp"

namespace isosweep::server {

// What the server's figures are read from.
struct Metrics {
  // For Prometheus. No label holds anything that a player chose.
  [[nodiscard]] std::string text() const;

  const Counters& counters;
  const Census& census;
  const Quota& connections;
  const SharedQuota& board_memory;
  const store::Store& store;
  Workers& workers;
  std::chrono::sys_time<std::chrono::milliseconds> started_at;
  std::function<bool()> directory_up{};  // null for a server by itself
};

}  // namespace isosweep::server
