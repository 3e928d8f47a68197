#pragma once

#include "server/match/move_queue.hpp"
#include "server/store/best_times.hpp"

namespace isosweep::server {

// All that one batch of moves writes, as one transaction.
struct StepRecord {
  store::RoomKey room = 0;
  GameId game = 0;
  Rules rules{};
  bool is_public = false;  // the best times name only a public room's team
  std::string address{};   // of the last mover
  bool practice = false;
  store::ClockRecord clock{};
  int bbbv = 0;  // only with the step that brings the layout
  HighestSeqs seqs{};

  std::optional<game::Step> step{};  // nothing if the moves changed nothing
  game::Changes changes{};
  bool only_logged = false;              // and so saved by one statement
  std::optional<game::Changes> state{};  // to save in place of `changes`, after steps that were only logged
  store::Team team{};                    // those whose scores are saved; at the end of the game, everyone who played

  // Why the rules turned down the move with this index.
  [[nodiscard]] std::optional<proto::Error> refusal(std::size_t move) const;
  [[nodiscard]] bool refuses(std::size_t move) const { return refusal(move).has_value(); }
};

// Returns the best times that a game which has just ended is shown beside.
std::vector<store::BestTimeRecord> save_step_record(store::Database& database, const StepRecord& record);

}  // namespace isosweep::server
