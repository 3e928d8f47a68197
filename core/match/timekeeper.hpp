#pragma once

#include <set>

#include "core/contest/contest.hpp"
#include "core/runtime/alarm.hpp"

namespace isosweep::core {

// Runs a game's clock while a player is present, and saves it between steps, so that a crash sets it back very little.
// A checkpoint is saved with it.
class Timekeeper {
 public:
  Timekeeper(Tasks& tasks, Journal& journal, const Contest& contest);

  // Goes over to another game, which must outlast its use here.
  void time_game(const Contest& contest);
  // Spectators do not count as playing.
  void set_playing(PlayerId player, bool playing);
  // The reading to save with a step that is taken now.
  ClockRecord reading_for_step();
  // Call it before the game is replaced.
  void save();

  [[nodiscard]] bool running() const { return !playing_.empty(); }
  [[nodiscard]] game::TimePoint time() const;

 private:
  // Moves the time since `since_` into one of the totals.
  void count_time();
  ClockRecord reading();
  void save_if_no_step_has();
  void check_after(std::chrono::milliseconds delay);

  Tasks& tasks_;
  Journal& journal_;
  const Contest* contest_ = nullptr;
  std::set<PlayerId> playing_;
  game::TimePoint origin_;  // the game's time when it was loaded
  Instant since_;
  // How long the clock has run and stood still, up to `since_`.
  Instant::duration ran_{};
  Instant::duration stood_{};
  Alarm alarm_;
};

}  // namespace isosweep::core
