#pragma once

#include "core/contest/hint_search.hpp"
#include "core/contest/live_board.hpp"
#include "core/journal/journal.hpp"
#include "core/replication/broadcaster.hpp"

namespace isosweep::core {

// The memory for one more board of a contest. Null if there is none.
using ReserveBoard = std::function<std::unique_ptr<Reservation>()>;

// What one step is made from. With neither moves nor an order, it is the contest's own.
struct StepInput {
  // All on one board. The contest may put moves of its own before them.
  std::vector<QueuedMove>& moves;
  const std::optional<QueuedOrder>& order;
  const MadeLayout& made;
  ClockRecord clock;
  const proto::RoomOptionValues& options;
  Instant now;
  const Subscribers& present;
  const ReserveBoard& reserve;
};

// What is being played: one game of some mode. Its match asks it to draft each step, saves the draft, and then has it
// committed or rolled back. A large one takes a while to build from its record, so build it in a job.
class Contest : public ContestView {
 public:
  explicit Contest(const GameRecord& record)
      : id_(record.id), rules_(record.rules), asked_by_(record.asked_by), address_(record.address) {}
  Contest(const Contest&) = delete;
  Contest& operator=(const Contest&) = delete;

  [[nodiscard]] GameId id() const { return id_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] PlayerId asked_by() const { return asked_by_; }
  [[nodiscard]] const std::string& address() const { return address_; }

  // Of the whole.
  [[nodiscard]] virtual const game::Status& status() const = 0;
  // As it was loaded.
  [[nodiscard]] virtual ClockRecord saved_clock() const = 0;
  // Board 0.
  [[nodiscard]] virtual const sync::PublicGame& shown() const = 0;
  // Null for a player who has none.
  [[nodiscard]] virtual const LiveBoard* board_of(PlayerId player) const = 0;
  // What the next game can count on getting back.
  [[nodiscard]] virtual const Reservation* memory() const = 0;
  // Whether only the host may replace it.
  [[nodiscard]] virtual bool is_under_way() const = 0;

  // Mines.

  [[nodiscard]] virtual bool lacks_layout() const = 0;
  // Where a layout that is still to be made must open.
  [[nodiscard]] virtual TilePos start() const = 0;
  // A large game wakes without its layout, which it must be given before any step.
  [[nodiscard]] virtual bool layout_left_in_store() const { return false; }
  virtual void restore_layout(const game::SharedLayout& /*layout*/) {}
  // Before anyone has seen it: its mines are known.
  virtual void make_practice() = 0;

  // Refusals.

  [[nodiscard]] virtual std::optional<proto::Error> move_refusal(const QueuedMove& move) const = 0;
  [[nodiscard]] virtual std::optional<proto::Error> order_refusal(const QueuedOrder& /*order*/,
                                                                  const Subscribers& /*present*/,
                                                                  Instant /*now*/) const {
    return refusals::not_a_race();
  }
  [[nodiscard]] virtual std::optional<proto::Error> watch_refusal(const Subscriber& /*client*/, int /*team*/,
                                                                  const proto::RoomOptionValues& /*options*/) const {
    return refusals::not_a_race();
  }

  // Whether an order that was not refused starts the teams, and so needs a layout.
  [[nodiscard]] virtual bool starts(const QueuedOrder& /*order*/, const Subscribers& /*present*/) const {
    return false;
  }

  [[nodiscard]] virtual HintSearch hint_search(PlayerId /*asker*/, TilePos around) const {
    return common_hint_search(shown().view, around);
  }

  // Steps.

  // When it wants a step that nobody has asked for, such as to open a board or carry a flood on.
  [[nodiscard]] virtual std::optional<Instant> next_automatic_step() const = 0;
  // For requests that were not refused. The movers' board comes first. Then call commit() or roll_back(), even if this
  // threw.
  [[nodiscard]] virtual std::variant<Draft, proto::Error> draft(const StepInput& input) = 0;
  // Makes it so, and shows it. `best_times` are those of the draft's `ranking`.
  virtual void commit(const Draft& draft, const std::vector<QueuedMove>& moves, const BestTimes& best_times,
                      Broadcaster& broadcaster) = 0;
  virtual void roll_back() = 0;
  // The state of the steps that were only logged.
  [[nodiscard]] virtual Draft draft_checkpoint(const ClockRecord& clock) const = 0;
  // For a game that is over already: what the result is to be shown beside, and then that list.
  [[nodiscard]] virtual std::optional<Ranking> ranking() const { return std::nullopt; }
  virtual void conclude(const BestTimes& /*best_times*/) {}

  // People.

  // One who is present may arrive again.
  virtual void arrive(const Subscriber& /*client*/) {}
  virtual void depart(PlayerId /*player*/) {}
  // Takes the name of a player who has left out of all that is shown and saved from now on.
  virtual void anonymise(PlayerId player) = 0;
  // The same for what they wrote on the board.
  virtual void erase_texts(PlayerId /*player*/) {}
  // After each of those, after an order, and when it is first shown.
  virtual void follow_presence(Broadcaster& /*broadcaster*/, Instant /*now*/,
                               std::chrono::seconds /*longest_absence*/) {}
  [[nodiscard]] virtual game::TimePoint frozen_until(PlayerId player) const {
    const LiveBoard* board = board_of(player);
    return board ? board->shown().view.frozen_until(player) : game::TimePoint{};
  }
  // Whom the next game takes over, if it is of the same mode. `now` is real time.
  [[nodiscard]] virtual Racers next_line_up(const Subscribers& /*present*/, game::TimePoint /*now*/) const {
    return {};
  }

 private:
  GameId id_;
  Rules rules_;
  PlayerId asked_by_;
  std::string address_;
};

}  // namespace isosweep::core
