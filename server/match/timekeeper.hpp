#pragma once

#include <set>

#include "server/match/game_clock.hpp"
#include "server/match/table.hpp"
#include "server/runtime/alarm.hpp"

namespace isosweep::server {

// Runs a game's clock while a player is present, and saves it between steps, so that a crash sets it back very little.
// The game's dirty state is saved with it.
class Timekeeper {
 public:
  Timekeeper(Tasks& tasks, const Table& table);

  // Goes over to another game, which must outlast its use here.
  void time_game(const Table& table);
  // Spectators do not count as playing.
  void set_playing(PlayerId player, bool playing);
  // The reading to save with a step that is taken now.
  store::ClockRecord reading_for_step();
  // Call it before the game is replaced.
  void save();

  [[nodiscard]] bool running() const { return clock_.running(); }
  [[nodiscard]] game::TimePoint time() const { return clock_.time(); }

 private:
  void save_if_no_step_has();
  void check_after(std::chrono::milliseconds delay);

  Tasks& tasks_;
  const LiveGame* game_ = nullptr;
  const game::Status* status_ = nullptr;
  GameClock clock_;
  std::set<PlayerId> playing_;
  Alarm alarm_;
};

}  // namespace isosweep::server
