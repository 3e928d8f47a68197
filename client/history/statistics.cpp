#include "client/history/statistics.hpp"

#include <algorithm>
#include <map>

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

Games one_of_each_category(const Games& games) {
  const auto order_of = [](const GameRecord& game) {
    constexpr int after_presets = max_board_tiles + 1;
    if (game.daily_date != 0) return std::pair(after_presets, 0);
    if (game.mode != Mode::classic) return std::pair(after_presets, static_cast<int>(game.mode));
    return game.preset().empty() ? std::pair(after_presets + 1, 0)
                                 : std::pair(game.size.tiles(), static_cast<int>(game.logic));
  };
  std::map<std::pair<int, int>, GameRecord> firsts;
  for (const GameRecord& game : games) firsts.emplace(order_of(game), game);
  Games found;
  found.reserve(firsts.size());
  for (const auto& entry : firsts) found.push_back(entry.second);
  return found;
}

Games games_on(const Games& games, std::string_view category) {
  Games found = games;
  std::erase_if(found, [&](const GameRecord& game) { return game.category() != category; });
  return found;
}

std::vector<Games> best_time_lists(const Games& games) {
  std::vector<Games> lists;
  for (const GameRecord& sample : one_of_each_category(games)) {
    std::map<std::pair<int, Logic>, std::string> rankings;
    for (const GameRecord& game : games_on(games, sample.category())) {
      if (game.ranked) rankings.emplace(std::pair(game.size.tiles(), game.logic), game.ranking());
    }
    for (const auto& [order, ranking] : rankings) lists.push_back(best_times(games, ranking));
  }
  return lists;
}

Games best_times(const Games& games, std::string_view ranking) {
  Games found = games;
  std::erase_if(found, [&](const GameRecord& game) { return !game.ranked || game.ranking() != ranking; });
  std::stable_sort(found.begin(), found.end(),
                   [](const GameRecord& a, const GameRecord& b) { return a.elapsed_ms < b.elapsed_ms; });
  return found;
}

}  // namespace isosweep::history
