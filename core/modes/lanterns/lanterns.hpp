#pragma once

#include <map>
#include <vector>

#include "core/modes/classic/shared_board.hpp"

namespace isosweep::core {

// A shared board whose numbers are dealt among the players. The dealing is a rule, in common/game; this tells the rules
// who has come and gone, and what has waited too long.
class Lanterns final : public SharedBoard {
 public:
  using SharedBoard::SharedBoard;

  [[nodiscard]] Seat seat_of(PlayerId player, bool spectator) const override;
  [[nodiscard]] std::optional<proto::Error> move_refusal(const QueuedMove& move) const override;
  [[nodiscard]] HintSearch hint_search(PlayerId asker, TilePos near) const override;

  [[nodiscard]] std::optional<Instant> next_automatic_step() const override;
  [[nodiscard]] std::variant<Draft, proto::Error> draft(const StepInput& input) override;
  void commit(const Draft& draft, const std::vector<QueuedMove>& moves, const BestTimes& best_times,
              Broadcaster& broadcaster) override;

  // Waiting counts only while someone is here to play, so it starts afresh after a restart.
  void follow_presence(Broadcaster& broadcaster, Instant now, std::chrono::seconds longest_absence) override;

 private:
  [[nodiscard]] const game::Table& table() const { return *shown().view.table(); }
  [[nodiscard]] bool is_present(PlayerId player) const;
  // Those who have a place, or get one with the next step.
  [[nodiscard]] std::vector<const proto::PlayerInfo*> seated() const;
  [[nodiscard]] bool is_owed_a_place(const proto::PlayerInfo& player) const;
  [[nodiscard]] std::vector<QueuedMove> owed_moves() const;
  void set_deadlines();

  std::vector<proto::PlayerInfo> present_;  // to play, in the order they came
  std::map<PlayerId, Instant> leaves_at_;
  std::map<TilePos, Instant> shows_at_;
  Instant now_{};
};

}  // namespace isosweep::core
