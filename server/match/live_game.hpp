#pragma once

#include "common/sync/public_game.hpp"
#include "server/match/attendance.hpp"
#include "server/match/layout_job.hpp"
#include "server/match/step_record.hpp"
#include "server/runtime/shared_quota.hpp"

namespace isosweep::server {

// A room's game in memory. A large one takes a while to build from its record, so build it off the room's thread.
class LiveGame {
 public:
  LiveGame(store::RoomKey room, store::GameRecord record, SharedQuota::Holding memory);

  // A large game wakes without its layout, which it must be given before any step or chore.
  [[nodiscard]] bool layout_left_in_store() const { return bbbv_ > 0 && !has_layout(); }
  void restore_layout(game::SharedLayout layout) { game_.restore_layout(std::move(layout)); }

  // Runs the moves as a draft, and returns what to save. Then call commit() or roll_back(), even if this threw.
  [[nodiscard]] StepRecord draft(const std::vector<QueuedMove>& moves, const MadeLayout& made,
                                 const store::ClockRecord& clock, std::chrono::seconds freeze);
  void commit(const StepRecord& record, const std::vector<QueuedMove>& moves);
  void roll_back() { game_.roll_back(); }
  // Saves the state of the steps that were only logged. Null if there are none.
  [[nodiscard]] store::Store::Job job_to_save_state() const;
  // Publishes the result of a game that is over.
  void conclude(const std::vector<store::BestTimeRecord>& best_times);

  // Where the server is still to open the board: at a given layout's start, or in the middle of one made up front.
  [[nodiscard]] std::optional<TilePos> opening_owed() const;
  // Whether a step is needed though nobody has asked for one.
  [[nodiscard]] bool has_chore() const;
  // The server's own moves, which go first in the next step: the opening, inheritances and a further landing.
  [[nodiscard]] std::vector<QueuedMove> chores();

  // Whether that player has lately had a hint at that tile.
  [[nodiscard]] bool has_counted_hint(PlayerTile hint) const;

  [[nodiscard]] Attendance& attendance() { return attendance_; }

  [[nodiscard]] sync::PublicGame& shown() { return shown_; }
  [[nodiscard]] store::GameKey key() const { return store::game_key(room_, shown_.id); }
  [[nodiscard]] const Rules& rules() const { return shown_.view.rules(); }
  [[nodiscard]] const game::Status& status() const { return shown_.view.status(); }
  [[nodiscard]] bool has_layout() const { return game_.has_layout(); }
  [[nodiscard]] bool flooding() const { return game_.flooding(); }
  [[nodiscard]] int team_size() const { return static_cast<int>(team_.size()); }
  [[nodiscard]] PlayerId asked_by() const { return asked_by_; }
  [[nodiscard]] const std::string& address() const { return address_; }
  [[nodiscard]] const SharedQuota::Holding& memory() const { return memory_; }
  // As loaded, or as of the latest step.
  [[nodiscard]] const store::ClockRecord& saved_clock() const { return saved_clock_; }

 private:
  [[nodiscard]] bool landing_owed() const;
  void count_memory();
  void plan_saving(StepRecord& record, const std::vector<QueuedMove>& moves) const;
  [[nodiscard]] bool may_only_log(const game::Changes& changes, const std::vector<QueuedMove>& moves) const;
  [[nodiscard]] store::Team team_after(const game::Changes& changes, const std::vector<QueuedMove>& moves) const;

  store::RoomKey room_;
  game::Game game_;
  sync::PublicGame shown_;
  Attendance attendance_;
  store::Team team_;
  PlayerId asked_by_;
  std::string address_;
  std::optional<TilePos> start_;
  int bbbv_;
  store::ClockRecord saved_clock_;
  store::DirtyState dirty_;
  std::vector<PlayerTile> recent_hints_;  // oldest first
  SharedQuota::Holding memory_;
  std::size_t owner_bytes_ = 0;  // of who placed each flag, hit each mine and worked in each sector
  bool has_place_to_land_ = true;
};

}  // namespace isosweep::server
