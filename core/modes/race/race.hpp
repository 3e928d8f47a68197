#pragma once

#include "core/contest/contest.hpp"
#include "core/modes/race/line_up.hpp"

namespace isosweep::core {

inline constexpr std::chrono::seconds race_countdown{3};

// One board for each team, over one layout. The whole is won once every team is done and one has cleared its board.
class Race final : public Contest {
 public:
  // `memory` has one for the record, and then one for each of its teams' boards.
  Race(GameRecord record, std::vector<std::unique_ptr<Reservation>> memory);

  [[nodiscard]] std::map<int, sync::PublicGame*> boards() override;
  [[nodiscard]] Seat seat_of(PlayerId player, bool spectator) const override;
  [[nodiscard]] proto::GameInfo describe(int team, const sync::PublicGame& board, game::TimePoint clock,
                                         Instant now) const override;
  [[nodiscard]] std::optional<std::vector<proto::Standing>> standings(const Subscribers& present,
                                                                      game::TimePoint clock) const override;

  [[nodiscard]] const game::Status& status() const override { return status_; }
  [[nodiscard]] ClockRecord saved_clock() const override { return clock_; }
  [[nodiscard]] const sync::PublicGame& shown() const override { return covered_view_; }
  [[nodiscard]] const LiveBoard* board_of(PlayerId player) const override { return board(team_of(racers_, player)); }
  [[nodiscard]] const Reservation* memory() const override { return memory_.get(); }
  [[nodiscard]] bool is_under_way() const override { return !is_over(status_.phase); }

  [[nodiscard]] bool lacks_layout() const override { return !blank_.layout && teams_.empty(); }
  [[nodiscard]] TilePos start() const override { return blank_.start.value(); }
  void make_practice() override { blank_.practice = true; }

  [[nodiscard]] std::optional<proto::Error> move_refusal(const QueuedMove& move) const override;
  [[nodiscard]] std::optional<proto::Error> order_refusal(const QueuedOrder& order, const Subscribers& present,
                                                          Instant now) const override;
  [[nodiscard]] std::optional<proto::Error> watch_refusal(const Subscriber& client, int team,
                                                          const proto::RoomOptionValues& options) const override;
  [[nodiscard]] bool starts(const QueuedOrder& order, const Subscribers& present) const override;

  // It opens the boards after the countdown, carries floods on, and makes teams that are away forfeit.
  [[nodiscard]] std::optional<Instant> next_automatic_step() const override;
  [[nodiscard]] std::variant<Draft, proto::Error> draft(const StepInput& input) override;
  void commit(const Draft& draft, const std::vector<QueuedMove>& moves, const BestTimes& best_times,
              Broadcaster& broadcaster) override;
  void roll_back() override;
  [[nodiscard]] Draft draft_checkpoint(const ClockRecord& clock) const override;

  void anonymise(PlayerId player) override;
  // A race that has been asleep counts down afresh, and gives every team its whole time to return.
  void follow_presence(Broadcaster& broadcaster, Instant now, std::chrono::seconds longest_absence) override;
  [[nodiscard]] Racers next_line_up(const Subscribers& present, game::TimePoint now) const override;

 private:
  struct TeamBoard {
    std::unique_ptr<LiveBoard> board;
    std::optional<Instant> forfeits_at{};
  };

  [[nodiscard]] proto::RaceStage stage() const;
  // Null unless that team has started.
  [[nodiscard]] const LiveBoard* board(int team) const;
  [[nodiscard]] int best_team() const;
  void draft_choice(Draft& draft, const StepInput& input) const;
  [[nodiscard]] bool draft_start(Draft& draft, const StepInput& input);
  void draft_boards(Draft& draft, const StepInput& input);
  void settle_status(Draft& draft, const StepInput& input) const;
  void publish_results();

  GameRecord blank_;  // a team's board before its first step
  ClockRecord clock_;
  game::Status status_;
  Racers racers_;
  std::unique_ptr<Reservation> memory_;
  // What those without a team are shown.
  game::Game covered_;
  sync::PublicGame covered_view_;
  std::map<int, TeamBoard> teams_;
  std::map<int, TeamBoard> drafted_teams_;
  std::optional<Instant> opens_at_;
  std::optional<Instant> may_start_at_;  // for anyone, once at most the host is not ready
};

}  // namespace isosweep::core
