#pragma once

#include "core/journal/journal.hpp"
#include "server/journal/summariser.hpp"
#include "server/runtime/config.hpp"
#include "server/runtime/counters.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::server {

// In the transaction that is to add the game. Erases earlier games if space is short, and says if it is too short.
// `spared` is the game that it is copied from.
std::optional<proto::Error> make_space(store::Database& database, const Config& config, const core::GameRecord& game,
                                       store::GameKey spared = 0);

// The list that a ranking names, as the players of this game are shown it.
core::BestTimes best_times_beside(store::Database& database, const core::Ranking& ranking, store::GameKey game);

// Saves a room's games in the database, and counts them for the metrics.
class StoreJournal final : public core::Journal {
 public:
  StoreJournal(StoreTasks& tasks, const Config& config, store::Store& store, core::MemoryQuota& memory,
               Counters& counters, const store::RoomRecord& room);

  void save_step(const std::shared_ptr<const core::Draft>& draft,
                 std::function<void(std::optional<core::BestTimes>)> done) override;
  void save_checkpoint(core::Draft draft) override;
  void change_game(core::GameChange change,
                   std::function<void(std::variant<core::SavedGameChange, proto::Error>)> done) override;
  void follow_game(GameId game, game::PublicView view) override {
    summariser_.watch(store::game_key(room_.key, game), view);
  }
  void follow_step(const core::Draft& draft) override;
  [[nodiscard]] std::shared_ptr<const core::Archive> archive() const override { return archive_; }

 private:
  StoreTasks& tasks_;
  const Config& config_;
  Counters& counters_;
  const store::RoomRecord& room_;
  std::shared_ptr<const core::Archive> archive_;
  Summariser summariser_;
};

}  // namespace isosweep::server
