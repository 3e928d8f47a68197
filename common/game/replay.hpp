#pragma once

#include <string>

#include "common/game/game.hpp"

namespace isosweep::game {

struct ReplayPlayer {
  PlayerId id = nobody;
  std::string name{};
  bool bot = false;

  friend bool operator==(const ReplayPlayer&, const ReplayPlayer&) = default;
};

struct Outcome {
  bool won = false;
  std::chrono::milliseconds elapsed{};
  int revealed = 0;
  int mines_hit = 0;

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

inline Outcome outcome_of(const Status& status) {
  return {status.phase == Phase::won, status.elapsed(status.stepped_at), status.revealed, status.mines_hit};
}

// Just before that command of that step.
struct Moment {
  std::size_t step = 0;
  std::size_t command = 0;
  friend auto operator<=>(Moment, Moment) = default;
};

// A finished game. To watch it, make Game(rules, layout) and advance() through the steps until it is over; to go back,
// start again.
struct Replay {
  Rules rules{};
  SharedLayout layout{};
  std::vector<ReplayPlayer> players{};
  std::vector<Step> steps{};  // in order of time
  Outcome outcome{};          // as recorded
};

inline std::optional<TilePos> first_reveal(const Replay& replay) {
  for (const Step& step : replay.steps) {
    for (const Command& command : step.commands) {
      if (command.action == Action::reveal) return command.tile;
    }
  }
  return std::nullopt;
}

}  // namespace isosweep::game
