#include "core/match/timekeeper.hpp"

#include <algorithm>
#include <utility>

namespace isosweep::core {
namespace {

constexpr std::chrono::milliseconds shortest_save_interval{1000};
// The longer nobody moves, the less often the clock is saved, so that a window left open does not wear the disk.
constexpr int saves_in_a_lull = 8;
// Nothing tells longer stops apart, and the steady clock's type could not hold them all.
constexpr std::chrono::milliseconds longest_stop = std::chrono::days(365);

// Only the system clock outlasts the process. If it has been set back, the stop may have had any length.
std::chrono::milliseconds stopped_by_now(const ClockRecord& saved, game::TimePoint now) {
  return now < saved.saved_at ? longest_stop : std::min(saved.stopped + (now - saved.saved_at), longest_stop);
}

}  // namespace

Timekeeper::Timekeeper(Tasks& tasks, Journal& journal, const Contest& contest)
    : tasks_(tasks), journal_(journal), alarm_(tasks, [this] { save_if_no_step_has(); }) {
  time_game(contest);
}

// The time since its clock was saved counts as a stop.
void Timekeeper::time_game(const Contest& contest) {
  const ClockRecord saved = contest.saved_clock();
  contest_ = &contest;
  origin_ = saved.time;
  since_ = tasks_.loop().now();
  ran_ = {};
  stood_ = stopped_by_now(saved, tasks_.loop().wall_time());
}

void Timekeeper::count_time() {
  const Instant now = tasks_.loop().now();
  (running() ? ran_ : stood_) += now - std::exchange(since_, now);
}

game::TimePoint Timekeeper::time() const {
  return origin_ +
         std::chrono::floor<std::chrono::milliseconds>(running() ? ran_ + (tasks_.loop().now() - since_) : ran_);
}

ClockRecord Timekeeper::reading() {
  count_time();
  return {time(), std::chrono::floor<std::chrono::milliseconds>(stood_), tasks_.loop().wall_time()};
}

void Timekeeper::set_playing(PlayerId player, bool playing) {
  count_time();
  if (playing) {
    playing_.insert(player);
  } else {
    playing_.erase(player);
  }
  save();
  check_after(shortest_save_interval);
}

ClockRecord Timekeeper::reading_for_step() {
  // Stops matter only from the first reveal on.
  if (!contest_->status().opening) {
    count_time();
    stood_ = {};
  }
  check_after(shortest_save_interval);
  return reading();
}

void Timekeeper::save() {
  if (!is_over(contest_->status().phase)) journal_.save_checkpoint(contest_->draft_checkpoint(reading()));
}

void Timekeeper::save_if_no_step_has() {
  if (!running() || contest_->status().phase != Phase::playing) return;
  const std::chrono::milliseconds lull = time() - contest_->status().stepped_at;
  if (lull >= shortest_save_interval / 2) save();
  check_after(std::max(shortest_save_interval, lull / saves_in_a_lull));
}

void Timekeeper::check_after(std::chrono::milliseconds delay) {
  alarm_.set(shared_instant(tasks_.loop().now() + delay));
}

}  // namespace isosweep::core
