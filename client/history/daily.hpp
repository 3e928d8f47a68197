#pragma once

#include <chrono>
#include <string>

#include "client/history/game_record.hpp"
#include "common/board/dates.hpp"

// The daily boards in a history. Dates are UTC, as YYYYMMDD.
namespace isosweep::history {

// Rounded up, so from a minute to a day.
std::chrono::minutes time_to_next_board(std::chrono::sys_seconds time);
// 2027-01-15
std::string date_text(int date);

struct DailyStreak {
  int days = 0;  // in a row whose board was won, up to that date or the day before
  int longest = 0;
  bool won = false;  // that date's board
};

DailyStreak daily_streak(const Games& games, int date);
// A board that was asked for by its date is for practice. One that is retried on its own day still counts.
inline bool is_late(int date, bool practice, std::int64_t ended) {
  return date != 0 && practice && date != date_of(std::chrono::sys_seconds(std::chrono::seconds(ended)));
}
// Null if that day's board has not been played.
const GameRecord* first_try(const Games& games, int date);
// The first win of each day in the latest run of days, however long ago that was.
std::vector<std::int64_t> latest_streak_ids(const Games& games);

}  // namespace isosweep::history
