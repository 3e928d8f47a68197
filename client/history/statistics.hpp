#pragma once

#include "client/history/game_record.hpp"

namespace isosweep::history {

struct Statistics {
  int games = 0;
  int wins = 0;
  int streak = 0;  // of wins, up to the latest game
  int longest_streak = 0;
};

Statistics statistics_of(const Games& games);
// An empty name gives the games on boards that are not standard.
Games games_on(const Games& games, std::string_view preset);
// The ranked games on this preset, fastest first, and of equal ones the earliest.
Games best_times(const Games& games, std::string_view preset);

}  // namespace isosweep::history
