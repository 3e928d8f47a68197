#pragma once

#include "client/local/save_format.hpp"
#include "client/local/write_behind.hpp"

namespace isosweep::local {

// A local room's games. Each is a state, ROOM.ID.state, and a log for each of its boards in pages,
// ROOM.ID.log.TEAM.PAGE. Those names make a log reach the storage before the state that follows from it.
class GameFiles final : public core::Archive {
 public:
  GameFiles(std::shared_ptr<WriteBehind> files, std::string room) : files_(std::move(files)), room_(std::move(room)) {}

  void save_state(const core::GameRecord& record) const;
  // It takes the place of any steps with this number or a later one. They count from 1.
  void log_step(GameId game, int team, std::int64_t number, const game::Step& step) const;
  // Gives a game that has had no steps the first so many of another's.
  void copy_log(GameId from, const core::GameRecord& to) const;
  void erase(GameId game) const;
  // A colour is the player's, and so the same in every game that is read.
  void set_color(PlayerId player, int color) { colors_[player] = color; }
  // Of all that have files, whatever the room's index says.
  [[nodiscard]] GameId highest_id() const;

  [[nodiscard]] std::optional<core::GameRecord> outline(GameId game) const override;
  [[nodiscard]] core::GameRecord load(GameId game) const override;
  [[nodiscard]] game::SharedLayout layout(GameId game, const Rules& /*rules*/) const override {
    return load(game).layout;
  }
  [[nodiscard]] std::optional<game::Replay> replay(GameId game, const std::string& address,
                                                   std::unique_ptr<core::Reservation>& memory) const override;
  [[nodiscard]] FileOrError replay_file(GameId game, int team, PlayerId player,
                                        const std::string& address) const override;

 private:
  [[nodiscard]] std::string prefix_of(GameId game) const { return room_ + '.' + std::to_string(game) + '.'; }
  [[nodiscard]] std::string page_name(GameId game, int team, std::int64_t page) const;
  // Those with a number above `after`.
  [[nodiscard]] std::vector<game::Step> read_log(const core::GameRecord& board, std::int64_t after) const;
  [[nodiscard]] game::Replay replay_of(const core::GameRecord& board) const;
  void catch_up(core::GameRecord& board) const;

  std::shared_ptr<WriteBehind> files_;
  std::string room_;
  std::map<PlayerId, int> colors_;
};

}  // namespace isosweep::local
