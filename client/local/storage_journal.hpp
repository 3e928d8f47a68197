#pragma once

#include "client/local/game_files.hpp"

namespace isosweep::local {

// Keeps a room's games in the player's own storage. It refuses no step: what cannot be written stays in memory, and is
// tried again with the next one.
class StorageJournal final : public core::Journal {
 public:
  // How it tells its room. They are called from within a step.
  struct Hooks {
    std::function<void()> saving_failed;
    // Another tab has opened the room, and nothing more is written here.
    std::function<void()> taken_over;
  };

  // Takes the room over from any other tab. Throws NewerSave.
  StorageJournal(std::shared_ptr<WriteBehind> files, const std::string& room, Hooks hooks);

  // The room's game, or else what `first_game` makes for that id. Throws NewerSave.
  core::GameRecord open(const std::function<core::GameRecord(GameId)>& first_game);
  // Whether open() met files that it could not read. It leaves those as they are.
  [[nodiscard]] bool met_damage() const { return met_damage_; }
  [[nodiscard]] bool is_saving() const { return saving_; }

  [[nodiscard]] const RoomIndex& index() const { return index_; }
  void change_index(const std::function<void(RoomIndex&)>& change);
  [[nodiscard]] core::BestTimes best_times(const core::Ranking& ranking) const;

  void save_step(const std::shared_ptr<const core::Draft>& draft,
                 std::function<void(std::optional<core::BestTimes>)> done) override;
  void save_checkpoint(core::Draft draft) override;
  void change_game(core::GameChange change,
                   std::function<void(std::variant<core::SavedGameChange, proto::Error>)> done) override;
  [[nodiscard]] std::shared_ptr<const core::Archive> archive() const override { return games_; }
  void set_color(PlayerId player, int color) { games_->set_color(player, color); }

 private:
  [[nodiscard]] bool still_writer();
  void apply_checkpoints(const core::Draft& draft);
  void keep_time(const core::Ranking& ranking);
  void retire_current();
  void make_current(core::GameRecord record);
  void flush();

  std::shared_ptr<WriteBehind> files_;
  std::shared_ptr<GameFiles> games_;
  std::string room_;
  Hooks hooks_;
  std::string writer_;  // what the storage held as the room's writer once this had claimed it
  RoomIndex index_;
  core::GameRecord current_;  // as of its last checkpoint
  bool met_damage_ = false;
  bool saving_ = true;
};

}  // namespace isosweep::local
