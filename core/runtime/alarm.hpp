#pragma once

#include <vector>

#include "core/runtime/tasks.hpp"

namespace isosweep::core {

// Waking a thread costs more than most of what it wakes for. So a time that need not be exact is brought forward, by
// less than 10 ms, to one that other rooms use too.
inline Instant shared_instant(Instant latest) {
  return std::chrono::floor<std::chrono::duration<std::int64_t, std::centi>>(latest);
}

// Calls its function once at the earliest of the times that it has been set for.
class Alarm {
 public:
  Alarm(Tasks& tasks, std::function<void()> ring) : tasks_(tasks), ring_(std::move(ring)) {}

  void set(Instant when) {
    if (due_ && *due_ <= when) return;
    due_ = when;
    start_timer();
  }
  void set_after(Instant::duration delay) { set(tasks_.loop().now() + delay); }
  void cancel() { due_.reset(); }

 private:
  // An alarm that is cancelled and set again many times a second makes do with the timers that it already has.
  void start_timer() {
    const Instant when = *due_;
    if (!timers_.empty() && timers_.back() <= when) return;
    timers_.reserve(timers_.size() + 1);
    tasks_.at(when, [this, when] {
      std::erase(timers_, when);
      if (!due_) return;
      if (*due_ > when) return start_timer();
      due_.reset();
      ring_();
    });
    timers_.push_back(when);
  }

  Tasks& tasks_;
  std::function<void()> ring_;
  std::optional<Instant> due_;
  std::vector<Instant> timers_;  // that have not ended, the latest first
};

}  // namespace isosweep::core
