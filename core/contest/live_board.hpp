#pragma once

#include "core/contest/requests.hpp"
#include "core/journal/draft.hpp"
#include "core/runtime/memory_quota.hpp"
#include "core/sync/public_game.hpp"

namespace isosweep::core {

// What a board counts against the memory limit before it has many flags.
std::size_t least_board_memory(BoardSize size);

// Why the rules turned down the move with this index.
std::optional<proto::Error> refusal_in(const BoardStep& step, const Rules& rules, std::size_t move);

// One board in memory: its game, who has played on it, and what its last checkpoint lacks.
class LiveBoard {
 public:
  // `memory` may be null.
  LiveBoard(GameRecord record, std::unique_ptr<Reservation> memory);

  // Runs the moves as a draft. Then call commit() or roll_back(), even if this threw.
  [[nodiscard]] BoardStep draft(const std::vector<QueuedMove>& moves, const MadeLayout& made, game::TimePoint time,
                                std::chrono::seconds freeze);
  void commit(const BoardStep& step, const std::vector<QueuedMove>& moves, int new_bbbv);
  void roll_back() { game_.roll_back(); }
  // Adds the state of the steps that were only logged, if there are any.
  void add_checkpoint(Draft& draft) const;
  void anonymise(PlayerId player);
  void erase_texts(PlayerId player);

  // Once it is over. The parts that a mode adds are left empty.
  [[nodiscard]] proto::Result result() const;

  // Where the board is still to be opened: at a given layout's start, or in the middle of one that is made up front.
  [[nodiscard]] std::optional<TilePos> opening_owed() const;
  // Whether that player has lately had a hint at that tile.
  [[nodiscard]] bool has_counted_hint(PlayerTile hint) const;
  // The flags that a board's least count covers are always allowed.
  [[nodiscard]] bool has_outgrown_its_memory() const;

  [[nodiscard]] bool layout_left_in_store() const { return bbbv_ > 0 && !game_.has_layout(); }
  void restore_layout(game::SharedLayout layout) { game_.restore_layout(std::move(layout)); }

  [[nodiscard]] sync::PublicGame& shown() { return shown_; }
  [[nodiscard]] const sync::PublicGame& shown() const { return shown_; }
  [[nodiscard]] const Rules& rules() const { return shown_.view.rules(); }
  [[nodiscard]] const game::Status& status() const { return shown_.view.status(); }
  // Null until it has been made or restored. Nothing that builds a message may be given it.
  [[nodiscard]] const MineLayout* layout() const { return game_.layout(); }
  [[nodiscard]] bool flooding() const { return game_.flooding(); }
  [[nodiscard]] const Team& team() const { return team_; }
  [[nodiscard]] const Reservation* memory() const { return memory_.get(); }

 private:
  void count_memory();
  [[nodiscard]] bool needs_checkpoint(const game::Changes& changes, const std::vector<QueuedMove>& moves) const;
  [[nodiscard]] Team team_after(const game::Changes& changes, const std::vector<QueuedMove>& moves) const;

  int team_number_;
  game::Game game_;
  sync::PublicGame shown_;
  Team team_;
  std::optional<TilePos> start_;
  int bbbv_;
  DirtyState dirty_;
  std::vector<PlayerTile> recent_hints_;  // oldest first
  std::unique_ptr<Reservation> memory_;
  std::size_t owner_bytes_ = 0;  // of who placed each flag, hit each mine and worked in each sector
};

// The move by which a contest opens a tile itself.
inline QueuedMove automatic_reveal(TilePos tile) { return {.command = {game::Action::reveal, nobody, tile}}; }

}  // namespace isosweep::core
