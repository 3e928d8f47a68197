#include "core/match/timekeeper.hpp"

namespace isosweep::core {
namespace {

constexpr std::chrono::milliseconds shortest_save_interval{1000};
// The longer nobody moves, the less often the clock is saved, so that a window left open does not wear the disk.
constexpr int saves_in_a_lull = 8;

}  // namespace

Timekeeper::Timekeeper(Tasks& tasks, Journal& journal, const Contest& contest)
    : tasks_(tasks),
      journal_(journal),
      contest_(&contest),
      clock_(tasks.loop(), contest.saved_clock()),
      alarm_(tasks, [this] { save_if_no_step_has(); }) {}

void Timekeeper::time_game(const Contest& contest) {
  contest_ = &contest;
  clock_ = GameClock(tasks_.loop(), contest.saved_clock());
  clock_.set_running(!playing_.empty());
}

void Timekeeper::set_playing(PlayerId player, bool playing) {
  if (playing) {
    playing_.insert(player);
  } else {
    playing_.erase(player);
  }
  clock_.set_running(!playing_.empty());
  save();
  check_after(shortest_save_interval);
}

ClockRecord Timekeeper::reading_for_step() {
  if (!contest_->status().opening) clock_.forget_stops();
  check_after(shortest_save_interval);
  return clock_.reading();
}

void Timekeeper::save() {
  if (!is_over(contest_->status().phase)) journal_.save_checkpoint(contest_->draft_checkpoint(clock_.reading()));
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
