#pragma once

#include "server/runtime/tasks.hpp"

namespace isosweep::server {

// Calls its function once at the earliest of the times that it has been set for.
class Alarm {
 public:
  Alarm(Tasks& tasks, std::function<void()> ring) : tasks_(tasks), ring_(std::move(ring)) {}

  void set(Instant when) {
    if (due_ && *due_ <= when) return;
    due_ = when;
    tasks_.at(when, [this, when] {
      if (due_ != when) return;
      due_.reset();
      ring_();
    });
  }
  void set_after(Instant::duration delay) { set(tasks_.loop().now() + delay); }
  void cancel() { due_.reset(); }

 private:
  Tasks& tasks_;
  std::function<void()> ring_;
  std::optional<Instant> due_;
};

}  // namespace isosweep::server
