#pragma once

#include "core/match/game_changer.hpp"
#include "core/match/loop_share.hpp"
#include "core/match/timekeeper.hpp"

namespace isosweep::core {

// Runs a room's games. Requests wait in one queue and take effect in the order they came, and every step of every mode
// goes the same way: the contest drafts it, the journal saves it, and only then is it committed, shown and answered.
class Match {
 public:
  // The room's name and options are read from what the broadcaster shows. `last_id` is the highest of its games'.
  Match(Tasks& tasks, MatchParts parts, Broadcaster& broadcaster, RoomHooks hooks, std::unique_ptr<Contest> contest,
        GameId last_id);

  // Carries on whatever the game was doing.
  void resume();
  void submit(MoveQueue::Queued entry);
  void cancel_generation(const PendingRequest& request, PlayerId player);

  // After the broadcaster has added or removed them. `saved_seq` is what the journal has for the player. One who is
  // present may arrive again.
  void arrive(const Subscriber& client, proto::Seq saved_seq);
  void depart(const proto::PlayerInfo& player);
  // For one who has left. No step that is drafted from now on has their name.
  void anonymise(PlayerId player);
  // The same for their pins and monuments alone.
  void erase_texts(PlayerId player);
  // For those who arrive from now on, if that game is still on the table and over.
  void renew_result(GameId game, const BestTimes& best_times) {
    if (contest_->id() == game && contest_->shown().result) contest_->conclude(best_times);
  }
  // Adds what concerns the game. `departure` is from when the player last left.
  void complete_welcome(proto::Welcome& welcome, const std::optional<Departure>& departure) const;
  // Moves that are still to be saved count too.
  [[nodiscard]] proto::Seq highest_seq(PlayerId player) const {
    return std::max(saved_seqs_.of(player), unsaved_seq(player));
  }
  // For someone who leaves now.
  [[nodiscard]] Departure departure() const { return {contest_->id(), contest_->shown().view.status().stepped_at}; }

  [[nodiscard]] const Contest& contest() const { return *contest_; }
  [[nodiscard]] const MatchParts& parts() const { return parts_; }
  [[nodiscard]] const RoomHooks& room() const { return hooks_; }
  [[nodiscard]] bool idle() const;
  // Why a request about this game and tile cannot be met now.
  [[nodiscard]] std::optional<proto::Error> refusal(std::optional<GameId> game, std::optional<TilePos> tile) const;

 private:
  struct Idle {
    Instant automatic_steps_from{};
  };
  // For the reveal or the start at the front of the queue, which holds up the rest; or up front, in the phase
  // `generating`.
  struct MakingLayout {
    std::unique_ptr<LayoutJob> job;
  };
  // For the first step since the game was loaded.
  struct ReadingLayout {};
  // A step's requests, and from when it is being saved, its draft.
  struct Stepping {
    std::vector<QueuedMove> moves{};
    std::optional<QueuedOrder> order{};
    std::shared_ptr<const Draft> draft{};
  };
  struct ChangingGame {};

  [[nodiscard]] Phase phase() const { return contest_->status().phase; }
  [[nodiscard]] bool takes_requests() const;
  // Nothing unless the match is idle and its contest wants one.
  [[nodiscard]] std::optional<Instant> next_automatic_step() const;
  // Moves wait until then, to be saved together.
  [[nodiscard]] Instant gathering_ends() const;
  [[nodiscard]] bool may_interrupt(PlayerId player) const;
  [[nodiscard]] proto::Seq unsaved_seq(PlayerId player) const;
  [[nodiscard]] const std::string& requester_address() const {
    return share_.address() ? *share_.address() : contest_->address();
  }
  void rest(Instant::duration time) { state_ = Idle{tasks_.loop().now() + time}; }
  void show_game();
  void follow_presence();
  void erase_forgotten_names();
  void drop_abandoned_work();
  void work_through_queue(bool in_turn = false);
  bool take_next(bool automatic_step_due);

  std::vector<QueuedMove> take_moves(bool has_layout);
  void take_order(const MadeLayout& made);
  void take_step(Stepping step, const MadeLayout& made);
  void finish_step(const Stepping& step, const BestTimes& best_times);
  void accept_move(const QueuedMove& move);
  void abandon_step(const Stepping& step, const proto::Error& error);

  void change_game(const QueuedGame& queued);
  void finish_change(const QueuedGame& queued, GameChanger::Changed changed);

  void read_layout();
  void make_layout(TilePos start);
  void give_up_layout(proto::NoticeTopic topic, const proto::Error& error);

  Tasks& tasks_;
  MatchParts parts_;
  Broadcaster& broadcaster_;
  RoomHooks hooks_;
  std::unique_ptr<Contest> contest_;
  GameChanger changer_;
  LoopShare share_;
  Timekeeper timekeeper_;
  MoveQueue queue_;
  Seqs saved_seqs_;
  std::vector<PlayerId> forgotten_;  // whose names the step or change of game under way may bring back
  std::vector<PlayerId> silenced_;   // and whose texts
  std::variant<Idle, MakingLayout, ReadingLayout, Stepping, ChangingGame> state_{Idle{Instant{}}};
  bool working_ = false;  // a journal may answer while the queue is being worked through
  Alarm alarm_;
};

}  // namespace isosweep::core
