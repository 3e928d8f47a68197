#pragma once

#include "server/admission/arrival.hpp"
#include "server/match/advisor.hpp"
#include "server/match/game_archive.hpp"
#include "server/match/summariser.hpp"
#include "server/match/timekeeper.hpp"
#include "server/store/departure_records.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::server {

// The services that every match shares.
struct MatchParts {
  const BoardFactory& boards;
  const GameArchive& archive;
  const Advisor& advisor;
  Counters& counters;
  std::chrono::seconds longest_race_absence;
};

// Runs a room's games. Moves and requests for new games wait in one queue and take effect in the order they came;
// each step is drafted, saved, and only then committed and shown.
class Match {
 public:
  // How it asks and tells its room.
  struct Hooks {
    std::function<bool(PlayerId)> is_host;
    std::function<void(std::vector<store::SetAsideRecord>)> games_set_aside;
    std::function<void(PlayerId)> newcomer_moved;
  };

  Match(Tasks& tasks, const MatchParts& parts, const store::RoomRecord& room, Broadcaster& broadcaster, Hooks hooks,
        Table table);

  // Carries on whatever the game was doing.
  void resume();
  void submit(MoveQueue::Queued entry);
  void cancel_generation(const PendingRequest& request, PlayerId player);
  void look_for_hint(Requester requester, TilePos around, std::function<void(std::optional<proto::HintGiven>)> done,
                     std::function<void(const proto::Error&)> failed);

  // `saved_seq` is what the store has for the player. One who is present may arrive again.
  void arrive(const proto::PlayerInfo& player, const Arrival& arrival, proto::Seq saved_seq);
  void depart(const proto::PlayerInfo& player);
  // Moves that are still to be saved count too.
  [[nodiscard]] proto::Seq highest_seq(PlayerId player) const;
  [[nodiscard]] std::chrono::milliseconds freeze_left(PlayerId player) const;
  // What was done while the player was away. `departure` is what the store had for them before they arrived.
  [[nodiscard]] std::optional<proto::Meanwhile> meanwhile(PlayerId player,
                                                          const std::optional<store::Departure>& departure) const;

  [[nodiscard]] const sync::PublicGame& shown() const { return live_->shown(); }
  // Of a race, as a whole.
  [[nodiscard]] Phase phase() const { return (race_ ? race_->status() : live_->status()).phase; }
  [[nodiscard]] bool idle() const {
    return std::holds_alternative<Idle>(state_) && !live_->flooding() && !awaiting_turn_ && queue_.empty();
  }
  [[nodiscard]] std::optional<proto::Error> refusal(const proto::Settings& settings) const {
    return parts_.boards.refusal(settings);
  }
  // Why a request about this game and tile cannot be met now.
  [[nodiscard]] std::optional<proto::Error> refusal(std::optional<GameId> game, std::optional<TilePos> tile) const;
  [[nodiscard]] std::optional<proto::Error> watch_refusal(int team) const;

 private:
  static constexpr std::chrono::milliseconds chore_retry_interval{500};

  // A chore is work that nobody asked for: carrying a flood on, opening a board, replacing one that was not made.
  struct Idle {
    Instant chores_due{};
  };
  // For the reveal or the race's start at the front of the queue, which holds up the rest; or up front, in the phase
  // `generating`.
  struct MakingLayout {
    std::unique_ptr<LayoutJob> job;
  };
  // For the first step since the game was loaded.
  struct ReadingLayout {};
  struct SavingStep {
    std::vector<QueuedMove> moves;
    std::shared_ptr<const StepRecord> record;
  };
  struct SavingRaceStep {
    std::vector<QueuedMove> moves;
    PendingRequest order;
    std::shared_ptr<const RaceStep> step;
  };
  // The next game is being fetched, or saved.
  struct ChangingGame {
    PendingRequest request;
    PlayerId player = nobody;
    bool interrupted_layout = false;
  };

  [[nodiscard]] bool takes_requests() const;
  // Nothing unless the match is idle and has one.
  [[nodiscard]] std::optional<Instant> next_chore() const;
  // Null for one who watches a race.
  [[nodiscard]] const LiveGame* board_of(PlayerId player) const {
    return race_ ? race_->board_of(player) : live_.get();
  }
  [[nodiscard]] bool may_interrupt(PlayerId player) const;
  [[nodiscard]] proto::Seq unsaved_seq(PlayerId player) const;
  [[nodiscard]] std::string payer_address() const { return payer_ ? payer_->address() : live_->address(); }
  [[nodiscard]] TimeShares::Meter meter() const { return TimeShares::Meter(payer_ ? payer_->time_share() : nullptr); }
  [[nodiscard]] store::Departure departure_now() const { return {game_id_, live_->status().stepped_at}; }
  void note_payer(const PendingRequest& request);
  // Whether the next work is one address's alone, and that address has had its share of the thread for now.
  [[nodiscard]] bool must_wait() const;
  void await_turn();
  // Moves wait until then, to be saved together.
  [[nodiscard]] Instant gathering_ends() const;
  void rest(Instant::duration time);
  void drop_abandoned_work();
  void work_through_queue(bool in_turn = false);
  void show_game();

  std::vector<QueuedMove> take_moves(bool has_layout);
  void take_step(std::vector<QueuedMove> moves, const MadeLayout& made);
  void finish_step(const SavingStep& step, const std::vector<store::BestTimeRecord>& best_times);
  void answer_moves(const std::vector<QueuedMove>& moves, const StepRecord& record);
  void accept_move(const QueuedMove& move);
  void abandon_step(const std::vector<QueuedMove>& moves, const proto::Error& error);

  // match_race.cpp
  void time_race();
  void take_race_order(const MadeLayout& made);
  void take_race_moves(const std::vector<QueuedMove>& moves);
  void take_race_chores();
  void take_race_step(std::vector<QueuedMove> moves, const PendingRequest& order,
                      const std::function<Race::Drafted(const store::ClockRecord&)>& draft);
  void finish_race_step(const SavingRaceStep& saved);
  void abandon_race_step(const SavingRaceStep& saving, const proto::Error& error);

  // match_games.cpp
  void start_game(const QueuedGame& queued);
  [[nodiscard]] GameArchive::Fetched game_from(const proto::Settings& settings, const QueuedGame& queued) const;
  void save_game(GameArchive::Fetched fetched);
  void finish_change(NextGame next, std::vector<store::SetAsideRecord> set_aside);
  void abandon_change(const proto::Error& error);

  void read_layout();
  void make_layout(TilePos start);
  void give_up_layout(proto::NoticeTopic topic, const proto::Error& error);

  Tasks& tasks_;
  const MatchParts& parts_;
  const store::RoomRecord& room_;
  Broadcaster& broadcaster_;
  Hooks hooks_;
  GameId last_id_;
  // Of the live game. Every cursor is checked against them, so they are kept at hand.
  GameId game_id_ = 0;
  BoardSize size_;
  std::shared_ptr<ClientChannel> payer_;  // of the latest request, whose address pays for the work that follows
  bool queue_is_shared_ = false;          // several addresses have requests in it
  bool awaiting_turn_ = false;
  Timekeeper timekeeper_;
  Summariser summariser_;
  std::unique_ptr<LiveGame> live_;
  std::unique_ptr<Race> race_;  // null in any other mode
  MoveQueue queue_;
  HighestSeqs saved_seqs_;
  std::variant<Idle, MakingLayout, ReadingLayout, SavingStep, SavingRaceStep, ChangingGame> state_{Idle{Instant{}}};
  Alarm chore_alarm_;
};

}  // namespace isosweep::server
