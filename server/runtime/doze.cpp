#include "server/runtime/doze.hpp"

#include <algorithm>

namespace isosweep::server {

void Doze::note(Traffic traffic, Instant now) {
  if (traffic == Traffic::can_wait) {
    allowed_until_ = now + allowed_for;
  } else {
    barred_until_ = now + barred_for;
  }
}

void Doze::remove_timers_up_to(Instant when) {
  while (!timers_.empty() && timers_.top() <= when) timers_.pop();
}

Instant Doze::end(Instant now) const {
  if (!allowed(now)) return now;
  if (timers_.empty()) return now + longest;
  const Instant timer = timers_.top();
  return now < timer - lead ? std::min<Instant>(now + longest, timer - lead) : timer;
}

void Doze::until(Instant when) {
  std::unique_lock lock(mutex_);
  woken_.wait_until(lock, when, [this] { return wake_wanted_; });
  wake_wanted_ = false;
}

void Doze::wake() {
  const std::scoped_lock lock(mutex_);
  wake_wanted_ = true;
  woken_.notify_one();
}

}  // namespace isosweep::server
