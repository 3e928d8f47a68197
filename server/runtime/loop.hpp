#pragma once

#include <chrono>
#include <functional>

#include "common/game/log.hpp"

namespace isosweep::server {

using Instant = std::chrono::steady_clock::time_point;

// The thread that a set of rooms belongs to, and its clocks. Only post() may be called from other threads.
class Loop {
 public:
  virtual ~Loop() = default;

  virtual void post(std::function<void()> task) = 0;
  virtual void post_at(Instant when, std::function<void()> task) = 0;
  [[nodiscard]] virtual Instant now() const = 0;
  [[nodiscard]] virtual game::TimePoint wall_time() const = 0;
};

}  // namespace isosweep::server
