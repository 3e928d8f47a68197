#pragma once

#include <array>
#include <atomic>

#include "proto/error.hpp"

namespace isosweep::server {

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
  Count backed_up_at = 0;  // in seconds since 1970: when the newest backup was last known to hold everything
  std::array<Count, static_cast<std::size_t>(proto::ErrorCode::shutting_down) + 1> errors{};
};

}  // namespace isosweep::server
