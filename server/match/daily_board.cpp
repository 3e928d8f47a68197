#include "server/match/daily_board.hpp"

#include <mutex>

#include "common/board/difficulty.hpp"
#include "common/generator/daily.hpp"

namespace isosweep::server {
namespace {

// A hard board takes some milliseconds, so each day's is made once.
game::SharedLayout daily_layout(std::chrono::sys_days day) {
  static std::mutex mutex;
  static std::chrono::sys_days made_for;
  static game::SharedLayout layout;
  const std::scoped_lock lock(mutex);
  if (!layout || made_for != day) {
    layout = std::make_shared<const MineLayout>(std::get<MineLayout>(solver::generate(solver::daily_request(day), {})));
    made_for = day;
  }
  return layout;
}

int date_as_number(std::chrono::year_month_day date) {
  return int{date.year()} * 10'000 + static_cast<int>(unsigned{date.month()} * 100 + unsigned{date.day()});
}

}  // namespace

int most_daily_tiles() {
  int most = 0;
  for (std::chrono::days day{}; day < std::chrono::weeks(1); ++day) {
    most = std::max(most, solver::daily_request(std::chrono::sys_days(day)).size.tiles());
  }
  return most;
}

void lay_daily_board(store::GameRecord& record, std::chrono::sys_days day) {
  const solver::BoardRequest board = solver::daily_request(day);
  record.rules = {.size = board.size,
                  .mines = board.mines,
                  .lives = record.rules.lives,
                  .given_layout = true,
                  .mode = record.rules.mode,
                  .logic = board.logic,
                  .daily_date = date_as_number(day)};
  record.layout = daily_layout(day);
  record.bbbv = measure_difficulty(*record.layout).bbbv;
  record.start = board.start;
}

}  // namespace isosweep::server
