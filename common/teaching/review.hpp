#pragma once

#include <map>

#include "common/game/replay.hpp"
#include "common/teaching/lesson.hpp"
#include "common/teaching/verdict.hpp"

namespace isosweep::teaching {

// With no move by anyone for this long.
inline constexpr std::chrono::seconds long_stall{10};

struct ReviewedMove {
  game::Command command{};
  game::Moment moment{};
  std::chrono::milliseconds time{};  // from the first step
  TilePos subject{};                 // the mine that it hit, or else its worst tile
  std::optional<Verdict> verdict{};  // if a player opened anything with it
  bool first = false;                // it began the game, and so counts as no guess
  bool hit = false;
  bool wrong_flag = false;
  bool stall = false;              // came before it
  const Lesson* lesson = nullptr;  // that would have helped

  [[nodiscard]] bool needless() const { return verdict >= Verdict::guess; }
  [[nodiscard]] bool marked() const { return hit || needless() || wrong_flag || stall; }
};

struct PlayerReview {
  int clicks = 0;
  int wasted_clicks = 0;  // changed nothing, placed a wrong flag or lifted one
  int guesses = 0;        // the needless ones, blunders included
  int forced = 0;
  int bbbv = 0;                           // the part of the board's 3BV that they opened
  std::map<const Lesson*, int> faults{};  // by the lesson that would have helped, and weighed

  [[nodiscard]] std::optional<double> efficiency() const;
  // Null if there is nothing to mend.
  [[nodiscard]] const Lesson* lesson() const;
};

struct Review {
  std::vector<ReviewedMove> moves{};  // one for each command
  std::map<PlayerId, PlayerReview> players{};
  std::chrono::milliseconds elapsed{};

  [[nodiscard]] std::optional<double> bbbv_per_second(const PlayerReview& player) const;
};

// Goes through a replay a command at a time, so that a window can do it between frames.
class Reviewer {
 public:
  // The replay must outlive it.
  explicit Reviewer(const game::Replay& replay) : replay_(replay), game_(replay.rules, replay.layout) {}

  [[nodiscard]] bool finished() const { return next_.step == replay_.steps.size(); }
  void advance();
  [[nodiscard]] double progress() const;
  // As far as it has come.
  [[nodiscard]] const Review& review() const { return review_; }

 private:
  void play(ReviewedMove& move, const game::Step& step);
  void assess(ReviewedMove& move, const game::Changes& changes);
  void find_fault(ReviewedMove& move, double extra_risk);

  const game::Replay& replay_;
  game::Game game_;
  game::Moment next_;
  Review review_;
  std::chrono::milliseconds last_click_{};
  int faults_explained_ = 0;
};

Review review_of(const game::Replay& replay);

}  // namespace isosweep::teaching
