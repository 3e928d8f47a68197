#include "core/match/game_clock.hpp"

#include <algorithm>

namespace isosweep::core {
namespace {

using std::chrono::milliseconds;

// Nothing tells longer stops apart, and the steady clock's type could not hold them all.
constexpr milliseconds longest_stop = std::chrono::days(365);

// Only the system clock outlasts the process. If it has been set back, the stop may have had any length.
milliseconds stopped_by_now(const ClockRecord& saved, game::TimePoint now) {
  return now < saved.saved_at ? longest_stop : std::min(saved.stopped + (now - saved.saved_at), longest_stop);
}

}  // namespace

GameClock::GameClock(const Loop& loop, const ClockRecord& saved)
    : loop_(&loop), origin_(saved.time), since_(loop.now()), stood_(stopped_by_now(saved, loop.wall_time())) {}

void GameClock::set_running(bool running) {
  const Instant now = loop_->now();
  (running_ ? ran_ : stood_) += now - since_;
  since_ = now;
  running_ = running;
}

void GameClock::forget_stops() {
  set_running(running_);
  stood_ = {};
}

Instant::duration GameClock::run_total() const { return running_ ? ran_ + (loop_->now() - since_) : ran_; }

Instant::duration GameClock::stop_total() const { return running_ ? stood_ : stood_ + (loop_->now() - since_); }

game::TimePoint GameClock::time() const { return origin_ + std::chrono::floor<milliseconds>(run_total()); }

ClockRecord GameClock::reading() const {
  return {time(), std::chrono::floor<milliseconds>(stop_total()), loop_->wall_time()};
}

}  // namespace isosweep::core
