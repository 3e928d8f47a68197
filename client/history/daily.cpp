#include "client/history/daily.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <map>

namespace isosweep::history {
namespace {

// The id of each day's first win.
std::map<std::chrono::sys_days, std::int64_t> days_won(const Games& games) {
  std::map<std::chrono::sys_days, std::int64_t> days;
  for (const GameRecord& game : games) {
    if (const auto day = day_of(game.daily_date); day && game.won && !game.late) days.emplace(*day, game.id);
  }
  return days;
}

}  // namespace

std::chrono::minutes time_to_next_board(std::chrono::sys_seconds time) {
  return std::chrono::ceil<std::chrono::minutes>(std::chrono::floor<std::chrono::days>(time) + std::chrono::days(1) -
                                                 time);
}

std::string date_text(int date) { return fmt::format("{}-{:02}-{:02}", date / 10'000, date / 100 % 100, date % 100); }

DailyStreak daily_streak(const Games& games, int date) {
  constexpr std::chrono::days one_day{1};
  const auto days = days_won(games);
  const std::chrono::sys_days last = day_of(date).value_or(std::chrono::sys_days{});
  DailyStreak streak{.won = days.contains(last)};
  int run = 0;
  for (const auto& entry : days) {
    run = days.contains(entry.first - one_day) ? run + 1 : 1;
    streak.longest = std::max(streak.longest, run);
    if (entry.first == last || entry.first == last - one_day) streak.days = run;
  }
  return streak;
}

const GameRecord* first_try(const Games& games, int date) {
  const auto found =
      std::find_if(games.begin(), games.end(), [date](const GameRecord& game) { return game.daily_date == date; });
  return found == games.end() ? nullptr : &*found;
}

std::vector<std::int64_t> latest_streak_ids(const Games& games) {
  const auto days = days_won(games);
  std::vector<std::int64_t> ids;
  for (auto day = days.rbegin(); day != days.rend(); ++day) {
    if (days.rbegin()->first - day->first != std::chrono::days(std::ssize(ids))) break;
    ids.push_back(day->second);
  }
  return ids;
}

}  // namespace isosweep::history
