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
// One game of each GameRecord::category: presets from the smallest and easiest, then the daily board, expeditions,
// races and the other boards.
Games one_of_each_category(const Games& games);
Games games_on(const Games& games, std::string_view category);
// The ranked games of this ranking, fastest first, and of equal ones the earliest.
Games best_times(const Games& games, std::string_view ranking);
// Those of each ranking that has any, in the order of their categories.
std::vector<Games> best_time_lists(const Games& games);

}  // namespace isosweep::history
