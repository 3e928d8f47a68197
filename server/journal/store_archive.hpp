#pragma once

#include <mutex>

#include "core/journal/journal.hpp"
#include "server/store/game_records.hpp"
#include "server/store/store.hpp"

namespace isosweep::server {

// A room's games in the database. A replay file counts against the memory of whoever asked for it first, from before it
// is built, and all who download it meanwhile share it.
class StoreArchive final : public core::Archive {
 public:
  StoreArchive(store::Store& store, core::MemoryQuota& memory, store::RoomKey room)
      : store_(store), memory_(memory), room_(room) {}

  [[nodiscard]] std::optional<core::GameRecord> outline(GameId game) const override;
  [[nodiscard]] core::GameRecord load(GameId game) const override;
  [[nodiscard]] game::SharedLayout layout(GameId game, const Rules& rules) const override;
  [[nodiscard]] std::optional<game::Replay> replay(GameId game, const std::string& address,
                                                   std::unique_ptr<core::Reservation>& memory) const override;
  [[nodiscard]] FileOrError replay_file(GameId game, int team, PlayerId player,
                                        const std::string& address) const override;

 private:
  // Nothing unless there is memory for it and the game is stored and finished.
  [[nodiscard]] std::optional<game::Replay> read_replay(store::GameKey key, const std::string& address,
                                                        std::unique_ptr<core::Reservation>& memory) const;

  store::Store& store_;
  core::MemoryQuota& memory_;
  store::RoomKey room_;
  mutable std::mutex mutex_;
  mutable std::map<store::GameKey, std::weak_ptr<const core::ReplayFile>> files_;
};

}  // namespace isosweep::server
