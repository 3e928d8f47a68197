#pragma once

#include "core/journal/records.hpp"
#include "core/runtime/loop.hpp"

namespace isosweep::core {

// A game's own time: a stopwatch on the loop's steady clock, which also counts how long it has stood still.
class GameClock {
 public:
  // Starts stopped, and counts the time since the reading was saved as a stop.
  GameClock(const Loop& loop, const ClockRecord& saved);

  void set_running(bool running);
  // Stops matter only from the first reveal on.
  void forget_stops();

  [[nodiscard]] bool running() const { return running_; }
  [[nodiscard]] game::TimePoint time() const;
  [[nodiscard]] ClockRecord reading() const;

 private:
  [[nodiscard]] Instant::duration run_total() const;
  [[nodiscard]] Instant::duration stop_total() const;

  const Loop* loop_;
  game::TimePoint origin_;
  bool running_ = false;
  Instant since_;
  // Up to `since_`.
  Instant::duration ran_{};
  Instant::duration stood_;
};

}  // namespace isosweep::core
