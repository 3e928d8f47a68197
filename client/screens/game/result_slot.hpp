#pragma once

#include <optional>
#include <utility>

#include "client/screens/screen.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::screens {

// Which result the panel shows, and from when. A panel goes with the game that it was opened over.
class ResultSlot {
 public:
  // Longer than a double tap, and than it takes to see that a game has ended.
  static constexpr std::chrono::milliseconds calm{600};

  // A game has ended. Presses are still on their way to the board, so panels wait until it has been left alone.
  void hold_back(Clock::time_point now) { due_at_ = now + calm; }
  void note_press(Clock::time_point now) {
    if (held_back(now)) hold_back(now);
  }
  [[nodiscard]] bool held_back(Clock::time_point now) const { return now < due_at_; }

  void open(proto::Result result) { result_ = std::move(result); }
  void close() { result_.reset(); }
  // For each change of the game on the table. Returns whether that took a result away.
  bool change_game() {
    due_at_ = {};
    return std::exchange(result_, std::nullopt).has_value();
  }

  // Showing, or about to.
  [[nodiscard]] bool is_open() const { return result_.has_value(); }
  // Null if no panel shows.
  [[nodiscard]] const proto::Result* shown(Clock::time_point now) const {
    return result_ && !held_back(now) ? &*result_ : nullptr;
  }

 private:
  std::optional<proto::Result> result_;
  Clock::time_point due_at_{};
};

}  // namespace isosweep::screens
