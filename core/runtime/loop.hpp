#pragma once

#include <chrono>
#include <functional>

#include "common/game/log.hpp"

namespace isosweep::core {

using Instant = std::chrono::steady_clock::time_point;

// The event loop that a room belongs to, and its clocks. Only post() and wait_for_memory() may be called from outside
// it.
class Loop {
 public:
  virtual ~Loop() = default;

  virtual void post(std::function<void()> task) = 0;
  virtual void post_at(Instant when, std::function<void()> task) = 0;
  // Between tries at a post that must not be lost.
  virtual void wait_for_memory() {}
  [[nodiscard]] virtual Instant now() const = 0;
  [[nodiscard]] virtual game::TimePoint wall_time() const = 0;
};

}  // namespace isosweep::core
