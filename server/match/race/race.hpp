#pragma once

#include "server/match/live_game.hpp"
#include "server/match/race/line_up.hpp"
#include "server/match/race/race_step.hpp"
#include "server/replication/race_view.hpp"

namespace isosweep::server {

// One game for each team, over one layout. As with a single game, a change is drafted, saved by the match, and then
// committed or rolled back.
class Race final : public RaceView {
 public:
  // The memory for one team's board.
  using Reserve = std::function<std::optional<SharedQuota::Holding>()>;
  using Drafted = std::variant<RaceStep, proto::Error>;

  // The record is the race's own.
  Race(store::RoomKey room, const store::GameRecord& record);

  // Reads the line-up and the boards of a stored race. False if there is no memory for them.
  [[nodiscard]] bool load(store::Database& database, const Reserve& reserve);
  // What a rematch takes over. `now` is real time.
  [[nodiscard]] store::Racers next_line_up(const Subscribers& present, game::TimePoint now) const;
  // For a race that is yet to be shown.
  void adopt_line_up(store::Racers racers) { racers_ = std::move(racers); }
  void make_practice() { blank_.practice = true; }

  [[nodiscard]] proto::RaceStage stage() const;
  // Of the whole race, which is won once every team is done and one has cleared its board.
  [[nodiscard]] const game::Status& status() const { return status_; }
  [[nodiscard]] const store::Racers& racers() const { return racers_; }
  // Null unless that team has started.
  [[nodiscard]] const LiveGame* board(int team) const;
  [[nodiscard]] const LiveGame* board_of(PlayerId player) const { return board(team_of(racers_, player)); }
  // For a player who has a board.
  [[nodiscard]] game::TimePoint frozen_until(PlayerId player) const {
    return teams_.at(team_of(racers_, player)).game->shown().view.frozen_until(player);
  }
  // Where its layout, which it still lacks, is to open.
  [[nodiscard]] std::optional<TilePos> layout_wanted() const;

  [[nodiscard]] std::optional<proto::Error> move_refusal(PlayerId player) const;
  [[nodiscard]] std::optional<proto::Error> order_refusal(const QueuedOrder& order, const Subscribers& present) const;

  // Each is for a request that was not refused. Then call commit() or roll_back(), even if it threw.
  [[nodiscard]] RaceStep draft_choice(const QueuedOrder& order, const Subscribers& present,
                                      const store::ClockRecord& clock) const;
  [[nodiscard]] Drafted draft_start(const MadeLayout& made, const Subscribers& present, const store::ClockRecord& clock,
                                    const Reserve& reserve);
  [[nodiscard]] RaceStep draft_end(const store::ClockRecord& clock);
  // The moves are all one team's.
  [[nodiscard]] RaceStep draft_moves(const std::vector<QueuedMove>& moves, const store::ClockRecord& clock,
                                     std::chrono::seconds freeze);
  // Opens the boards after the countdown, carries floods on, and makes teams that are away forfeit.
  [[nodiscard]] RaceStep draft_chores(Instant now, const store::ClockRecord& clock);
  void commit(const RaceStep& step, const std::vector<QueuedMove>& moves);
  void roll_back();

  // Call it when the race comes on the table, when its countdown begins, and when anyone comes or goes. So a race that
  // has been asleep counts down afresh, and gives every team its whole time to return.
  void keep_time(const Subscribers& present, Instant now, std::chrono::seconds longest_absence);
  [[nodiscard]] std::optional<Instant> next_chore() const;

  [[nodiscard]] std::map<int, sync::PublicGame*> boards() const override;
  [[nodiscard]] Seat seat_of(PlayerId player, bool spectator) const override;
  [[nodiscard]] proto::GameInfo describe(int team, const sync::PublicGame& board, game::TimePoint clock,
                                         Instant now) const override;
  [[nodiscard]] std::vector<proto::Standing> standings(const Subscribers& present,
                                                       game::TimePoint clock) const override;

 private:
  struct TeamBoard {
    std::unique_ptr<LiveGame> game;
    std::optional<Instant> forfeits_at{};
  };

  [[nodiscard]] RaceStep begin_step(const store::ClockRecord& clock) const;
  void draft_own_move(RaceStep& step, int team, bool resigns);
  void settle_status(RaceStep& step) const;
  void publish_results();

  // race_view.cpp
  [[nodiscard]] int best_team() const;

  store::RoomKey room_;
  store::GameRecord blank_;  // a team's game before its first step
  game::Status status_;
  store::Racers racers_;
  std::map<int, TeamBoard> teams_;
  std::map<int, TeamBoard> drafted_teams_;
  std::optional<Instant> opens_at_;
};

}  // namespace isosweep::server
