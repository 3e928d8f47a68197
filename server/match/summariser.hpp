#pragma once

#include <set>

#include "server/match/live_game.hpp"
#include "server/runtime/alarm.hpp"

namespace isosweep::server {

// Keeps a large game quick to wake. Once many of its chunks have stale summaries, it saves new ones in a pass from left
// to right, a few columns at a time: as soon as play pauses, or else every so often between steps.
class Summariser {
 public:
  explicit Summariser(Tasks& tasks);

  // Goes over to a game that has just been made or loaded, which must outlast its use here.
  void watch(LiveGame& game);
  // Call it after each commit, before the next step goes to the store.
  void follow(const game::Changes& changes);

 private:
  [[nodiscard]] bool has_work() const;
  void work_if_paused();
  void save_next_columns();

  Tasks& tasks_;
  LiveGame* game_ = nullptr;
  std::set<ChunkPos> stale_;
  std::optional<int> next_column_;  // during a pass
  bool saving_ = false;
  Instant stepped_at_{};
  Instant passed_at_{};
  Alarm alarm_;
};

}  // namespace isosweep::server
