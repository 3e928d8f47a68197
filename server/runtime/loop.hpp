#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

#include "common/game/log.hpp"

namespace isosweep::server {

using Instant = std::chrono::steady_clock::time_point;

enum class Traffic : std::uint8_t { urgent, can_wait };

// The thread that a set of rooms belongs to, and its clocks. Only post() may be called from other threads.
class Loop {
 public:
  virtual ~Loop() = default;

  virtual void post(std::function<void()> task) = 0;
  virtual void post_at(Instant when, std::function<void()> task) = 0;
  // Each room tells, with each round of updates, whether its players' messages may be read a few milliseconds late.
  virtual void note_traffic(Traffic traffic) = 0;
  [[nodiscard]] virtual Instant now() const = 0;
  [[nodiscard]] virtual game::TimePoint wall_time() const = 0;
};

}  // namespace isosweep::server
