#pragma once

#include "server/match/advisor.hpp"
#include "server/match/board_factory.hpp"
#include "server/match/timekeeper.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::server {

// Runs a room's games. Moves and requests for new games wait in one queue and take effect in the order they came;
// each step is drafted, saved, and only then committed and shown.
class Match {
 public:
  using Host = std::function<PlayerId()>;

  Match(Tasks& tasks, const BoardFactory& boards, const Advisor& advisor, Counters& counters,
        const store::RoomRecord& room, Broadcaster& broadcaster, Host host, std::unique_ptr<LiveGame> live);

  // Carries on whatever the game was doing.
  void resume();
  void submit(MoveQueue::Queued entry);
  void cancel_generation(const PendingRequest& request, PlayerId player);

  // `saved_seq` is what the store has for the player. One who is present may arrive again.
  void arrive(const proto::PlayerInfo& player, proto::Seq saved_seq);
  void depart(const proto::PlayerInfo& player);
  // Moves that are still to be saved count too.
  [[nodiscard]] proto::Seq highest_seq(PlayerId player) const;
  [[nodiscard]] std::chrono::milliseconds freeze_left(PlayerId player) const;

  [[nodiscard]] const sync::PublicGame& shown() const { return live_->shown(); }
  [[nodiscard]] bool idle() const { return std::holds_alternative<Idle>(state_) && !live_->flooding(); }
  // Why a request about this game and tile cannot be met now.
  [[nodiscard]] std::optional<proto::Error> refusal(std::optional<GameId> game, std::optional<TilePos> tile) const;

 private:
  // A chore is work that nobody asked for: carrying a flood on, opening a board, replacing one that was not made.
  struct Idle {
    Instant chores_due{};
  };
  // For the reveal at the front of the queue, which holds up the rest; or up front, in the phase `generating`.
  struct MakingLayout {
    std::unique_ptr<LayoutJob> job;
  };
  struct SavingStep {
    std::vector<QueuedMove> moves;
    std::shared_ptr<const StepRecord> record;
  };
  struct SavingGame {
    PendingRequest request;
    std::unique_ptr<LiveGame> game;
    bool interrupted_layout = false;
  };

  [[nodiscard]] Phase phase() const { return live_->status().phase; }
  [[nodiscard]] bool takes_requests() const;
  [[nodiscard]] bool has_chore() const { return live_->flooding() || live_->opening_owed(); }
  [[nodiscard]] bool may_interrupt(PlayerId player) const;
  [[nodiscard]] proto::Seq unsaved_seq(PlayerId player) const;
  void rest(Instant::duration time);
  void work_through_queue();
  void show_game();

  std::vector<QueuedMove> take_moves(bool has_layout);
  void take_step(std::vector<QueuedMove> moves, const MadeLayout& made);
  void finish_step(const SavingStep& step, const std::vector<store::BestTimeRecord>& best_times);
  void abandon_step(const std::vector<QueuedMove>& moves, const proto::Error& error);

  void start_game(const QueuedGame& wanted);
  void finish_start(SavingGame saving, bool committed);

  void make_layout(TilePos start);
  void give_up_layout(proto::NoticeTopic topic, const proto::Error& error);

  Tasks& tasks_;
  const BoardFactory& boards_;
  const Advisor& advisor_;
  Counters& counters_;
  const store::RoomRecord& room_;
  Broadcaster& broadcaster_;
  Host host_;
  std::unique_ptr<LiveGame> live_;
  Timekeeper timekeeper_;
  MoveQueue queue_;
  HighestSeqs saved_seqs_;
  std::variant<Idle, MakingLayout, SavingStep, SavingGame> state_{Idle{Instant{}}};
  Alarm chore_alarm_;
};

}  // namespace isosweep::server
