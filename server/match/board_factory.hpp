#pragma once

#include "proto/server_messages.hpp"
#include "server/match/layout_job.hpp"
#include "server/runtime/config.hpp"
#include "server/runtime/shared_quota.hpp"
#include "server/runtime/workers.hpp"

namespace isosweep::server {

// The game that these settings ask for, with what they leave open settled.
store::GameRecord make_game(const proto::Settings& settings, GameId id, PlayerId asked_by, std::string address);

// What a board counts against the memory limit before it has many flags.
std::size_t least_board_memory(BoardSize size);

// The boards that this server can afford: their size, their memory, their place on the disk and the work of laying
// their mines.
class BoardFactory {
 public:
  BoardFactory(const Config& config, store::Store& store, SharedQuota& memory, Workers& workers)
      : config_(config), store_(store), memory_(memory), workers_(workers) {}

  // Why this server will not play these settings, which the codec has found sound in themselves.
  [[nodiscard]] std::optional<proto::Error> refusal(const proto::Settings& settings) const;
  // From any thread. `returning` is the memory of a board that this one replaces.
  [[nodiscard]] std::optional<SharedQuota::Holding> reserve_memory(
      const std::string& address, BoardSize size, const SharedQuota::Holding* returning = nullptr) const;
  // In the transaction that is to add the game. Erases earlier games if space is short, and says if it is too short.
  // `spared` is the game that it is copied from.
  [[nodiscard]] std::optional<proto::Error> make_space(store::Database& database, const store::GameRecord& game,
                                                       store::GameKey spared = 0) const;
  // A first click does not wait behind the boards that are made `up_front`.
  [[nodiscard]] std::unique_ptr<LayoutJob> start_layout(Tasks& tasks, const LayoutOrder& order, bool up_front) const;

 private:
  const Config& config_;
  store::Store& store_;
  SharedQuota& memory_;
  Workers& workers_;
};

}  // namespace isosweep::server
