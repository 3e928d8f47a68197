#pragma once

#include "proto/server_messages.hpp"
#include "server/match/layout_job.hpp"
#include "server/runtime/config.hpp"
#include "server/runtime/quota.hpp"

namespace isosweep::server {

// The game that these settings ask for, with what they leave open settled.
store::GameRecord make_game(const proto::Settings& settings, GameId id, PlayerId asked_by);

// The boards that this server can afford: their size, their memory and the work of laying their mines.
class BoardFactory {
 public:
  BoardFactory(const Config& config, store::Store& store, Quota& memory, WorkerPool& quick_work, WorkerPool& long_work)
      : config_(config), store_(store), memory_(memory), quick_work_(quick_work), long_work_(long_work) {}

  // Why this server will not play these settings, which the codec has found sound in themselves.
  [[nodiscard]] std::optional<proto::Error> refusal(const proto::Settings& settings) const;
  // From any thread. `returning` is the memory of a board that this one replaces.
  [[nodiscard]] std::optional<Quota::Share> reserve_memory(BoardSize size, std::size_t returning = 0) const;
  [[nodiscard]] std::unique_ptr<LayoutJob> start_layout(Tasks& tasks, const LayoutOrder& order) const;

 private:
  const Config& config_;
  store::Store& store_;
  Quota& memory_;
  WorkerPool& quick_work_;
  WorkerPool& long_work_;
};

}  // namespace isosweep::server
