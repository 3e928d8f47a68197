#pragma once

#include "core/contest/contest.hpp"

namespace isosweep::core {

// One board that everyone plays together: a classic game, and the base of other modes that share a board.
class SharedBoard : public Contest {
 public:
  SharedBoard(GameRecord record, std::unique_ptr<Reservation> memory);

  [[nodiscard]] std::map<int, sync::PublicGame*> boards() override { return {{0, &board_.shown()}}; }
  [[nodiscard]] const game::Status& status() const override { return board_.status(); }
  [[nodiscard]] ClockRecord saved_clock() const override { return clock_; }
  [[nodiscard]] const sync::PublicGame& shown() const override { return board_.shown(); }
  [[nodiscard]] const LiveBoard* board_of(PlayerId /*player*/) const override { return &board_; }
  [[nodiscard]] const Reservation* memory() const override { return board_.memory(); }
  [[nodiscard]] bool is_under_way() const override {
    return status().phase == Phase::playing || status().phase == Phase::generating;
  }

  [[nodiscard]] bool lacks_layout() const override { return !board_.layout() && !layout_left_in_store(); }
  [[nodiscard]] TilePos start() const override { return board_.opening_owed().value(); }
  [[nodiscard]] bool layout_left_in_store() const override { return board_.layout_left_in_store(); }
  void restore_layout(const game::SharedLayout& layout) override { board_.restore_layout(layout); }
  void make_practice() override { board_.shown().practice = true; }

  [[nodiscard]] std::optional<proto::Error> move_refusal(const QueuedMove& move) const override;

  [[nodiscard]] std::optional<Instant> next_automatic_step() const override;
  [[nodiscard]] std::variant<Draft, proto::Error> draft(const StepInput& input) override;
  void commit(const Draft& draft, const std::vector<QueuedMove>& moves, const BestTimes& best_times,
              Broadcaster& broadcaster) override;
  void roll_back() override { board_.roll_back(); }
  [[nodiscard]] Draft draft_checkpoint(const ClockRecord& clock) const override;
  [[nodiscard]] std::optional<Ranking> ranking() const override;
  void conclude(const BestTimes& best_times) override;
  void anonymise(PlayerId player) override { board_.anonymise(player); }
  void erase_texts(PlayerId player) override { board_.erase_texts(player); }

 protected:
  [[nodiscard]] const LiveBoard& board() const { return board_; }
  // With no move of its own before them.
  [[nodiscard]] Draft draft_moves(const StepInput& input);

  // For a mode to add to. The first two are asked only while the game is being played.
  [[nodiscard]] virtual bool has_automatic_moves() const { return false; }
  [[nodiscard]] virtual std::vector<QueuedMove> automatic_moves() { return {}; }
  virtual void follow_step(const game::Changes& /*changes*/, const std::vector<QueuedMove>& /*moves*/) {}
  virtual void complete_result(proto::Result& /*result*/) const {}

 private:
  ClockRecord clock_;  // as loaded, or as of the latest step
  LiveBoard board_;
};

}  // namespace isosweep::core
