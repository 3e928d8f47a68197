#include "client/history/statistics.hpp"

#include <algorithm>

namespace isosweep::history {

Statistics statistics_of(const Games& games) {
  Statistics totals;
  for (const GameRecord& game : games) {
    ++totals.games;
    totals.wins += game.won ? 1 : 0;
    totals.streak = game.won ? totals.streak + 1 : 0;
    totals.longest_streak = std::max(totals.longest_streak, totals.streak);
  }
  return totals;
}

Games games_on(const Games& games, std::string_view preset) {
  Games found = games;
  std::erase_if(found, [&](const GameRecord& game) { return game.preset() != preset; });
  return found;
}

Games best_times(const Games& games, std::string_view preset) {
  Games found = games_on(games, preset);
  std::erase_if(found, [](const GameRecord& game) { return !game.ranked; });
  std::stable_sort(found.begin(), found.end(),
                   [](const GameRecord& a, const GameRecord& b) { return a.elapsed_ms < b.elapsed_ms; });
  return found;
}

}  // namespace isosweep::history
