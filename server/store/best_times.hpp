#pragma once

#include "server/store/game_records.hpp"

namespace isosweep::store {

inline constexpr int best_times_kept = 5;

struct BestTimeRecord {
  std::chrono::milliseconds elapsed{};
  GameKey game = 0;
  std::string team{};
};

// Keeps the time if it is among the best for this preset and team size. Best times outlive their games and rooms.
void offer_best_time(Database& database, std::string_view preset, int team_size, const BestTimeRecord& time);

// Fastest first. Times that schema 1 ranked despite a mine hit are listed only while the list has no other.
std::vector<BestTimeRecord> load_best_times(Database& database, std::string_view preset, int team_size);

}  // namespace isosweep::store
