#pragma once

#include <variant>

#include "proto/error.hpp"
#include "server/store/daily_records.hpp"

namespace isosweep::server {

// A replay that has proved to be one person's game on a day's board.
struct PostedDaily {
  int date = 0;
  store::DailyFigures figures{};
  std::string file{};  // written afresh, and without their name
};

// Checks the date, the layout and every move. The time is the player's word.
std::variant<PostedDaily, proto::Error> check_posted_daily(std::string_view file, game::TimePoint now);

}  // namespace isosweep::server
