#include "server/match/timekeeper.hpp"

namespace isosweep::server {
namespace {

constexpr std::chrono::milliseconds shortest_save_interval{1000};
// The longer nobody moves, the less often the clock is saved, so that a window left open does not wear the disk.
constexpr int saves_in_a_lull = 8;

}  // namespace

Timekeeper::Timekeeper(Tasks& tasks, const Table& table)
    : tasks_(tasks), clock_(tasks.loop(), table.game->saved_clock()), alarm_(tasks, [this] { save_if_no_step_has(); }) {
  time_game(table);
}

void Timekeeper::time_game(const Table& table) {
  game_ = table.game.get();
  status_ = table.race ? &table.race->status() : &table.game->status();
  clock_ = GameClock(tasks_.loop(), table.game->saved_clock());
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

store::ClockRecord Timekeeper::reading_for_step() {
  if (!status_->opening) clock_.forget_stops();
  check_after(shortest_save_interval);
  return clock_.reading();
}

// If it fails, a later step saves them.
void Timekeeper::save() {
  if (is_over(status_->phase)) return;
  tasks_.save(
      [key = game_->key(), clock = clock_.reading(),
       save_state = game_->job_to_save_state()](store::Database& database) {
        if (save_state) save_state(database);
        store::save_clock(database, key, clock);
      },
      [](bool /*committed*/) {});
}

void Timekeeper::save_if_no_step_has() {
  if (!running() || status_->phase != Phase::playing) return;
  const std::chrono::milliseconds lull = time() - status_->stepped_at;
  if (lull >= shortest_save_interval / 2) save();
  check_after(std::max(shortest_save_interval, lull / saves_in_a_lull));
}

void Timekeeper::check_after(std::chrono::milliseconds delay) {
  alarm_.set(shared_instant(tasks_.loop().now() + delay));
}

}  // namespace isosweep::server
