#pragma once

#include <set>

#include "common/game/public_view.hpp"
#include "server/runtime/store_tasks.hpp"
#include "server/store/game_records.hpp"

namespace isosweep::server {

// Keeps a large game quick to wake. Once many of its chunks have stale summaries, it saves new ones in a pass from left
// to right, a few columns at a time: as soon as play pauses, or else every so often between steps.
class Summariser {
 public:
  explicit Summariser(StoreTasks& tasks);

  // Goes over to a game that has just been made or loaded, which must outlast its use here.
  void watch(store::GameKey game, game::PublicView view);
  // Call it after each commit, before the next step goes to the store.
  void follow(const game::Changes& changes);

 private:
  [[nodiscard]] bool has_work() const;
  void work_if_paused();
  void save_next_columns();

  StoreTasks& tasks_;
  store::GameKey game_ = 0;
  std::optional<game::PublicView> view_;
  std::set<ChunkPos> stale_;
  std::optional<int> next_column_;  // during a pass
  bool saving_ = false;
  core::Instant stepped_at_{};
  core::Instant passed_at_{};
  core::Alarm alarm_;
};

}  // namespace isosweep::server
