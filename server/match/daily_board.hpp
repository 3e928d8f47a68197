#pragma once

#include "server/store/game_records.hpp"

namespace isosweep::server {

// Gives a new game that day's board, which opens by itself as a given layout does. From any thread.
void lay_daily_board(store::GameRecord& record, std::chrono::sys_days day);

// Of the largest board of the week.
int most_daily_tiles();

}  // namespace isosweep::server
