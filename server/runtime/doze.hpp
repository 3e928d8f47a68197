#pragma once

#include <condition_variable>
#include <mutex>
#include <queue>
#include <vector>

#include "server/runtime/loop.hpp"

namespace isosweep::server {

// Waking a thread for each of a crowd's messages costs more than reading them. So while a loop has only traffic that
// can wait, it dozes between looks at its sockets. Timers and posts do not wait. Only wake() is for other threads.
class Doze {
 public:
  static constexpr std::chrono::milliseconds longest{3};
  // The sockets get a look this long before a timer, so that what came in time for it is not taken as late.
  static constexpr std::chrono::microseconds lead{300};
  static constexpr std::chrono::milliseconds allowed_for{100};
  static constexpr std::chrono::seconds barred_for{1};

  void note(Traffic traffic, Instant now);
  [[nodiscard]] bool allowed(Instant now) const { return now < allowed_until_ && now >= barred_until_; }

  void add_timer(Instant when) { timers_.push(when); }
  void remove_timers_up_to(Instant when);
  // Of a doze that begins now.
  [[nodiscard]] Instant end(Instant now) const;

  // Ends early if wake() is called, or has been since the last doze.
  void until(Instant when);
  void wake();

 private:
  Instant allowed_until_{};
  Instant barred_until_{};
  std::priority_queue<Instant, std::vector<Instant>, std::greater<>> timers_;
  std::mutex mutex_;
  std::condition_variable woken_;
  bool wake_wanted_ = false;
};

}  // namespace isosweep::server
