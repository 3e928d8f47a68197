#pragma once

#include "server/store/game_records.hpp"

namespace isosweep::store {

inline constexpr int best_times_shown = 5;
// More are kept, so that when false times are removed, the true ones that they displaced come back.
inline constexpr int best_times_kept = 200;
inline constexpr int best_times_kept_per_address = 20;

struct BestTimeRecord {
  std::chrono::milliseconds elapsed{};
  GameKey game = 0;
  std::string team{};
  std::string address{};  // of whoever made the last move, until it expires
  game::TimePoint set_at{};
};

struct BestTimeListing {
  std::string preset;
  int team_size = 0;
  BestTimeRecord time;
};

// Keeps the time if it is among the best for this preset and team size. Best times outlive their games and rooms.
void offer_best_time(Database& database, std::string_view preset, int team_size, const BestTimeRecord& time);

// Fastest first. Times that schema 1 ranked despite a mine hit are listed only while the list has no other.
std::vector<BestTimeRecord> load_best_times(Database& database, std::string_view preset, int team_size);

// Every time that is kept, shown or not.
std::vector<BestTimeListing> list_best_times(Database& database);
bool delete_best_time(Database& database, GameKey game);
// Takes the player's name, and the address, out of those that they have a part in.
void anonymise_best_times(Database& database, RoomKey room, PlayerId player);

}  // namespace isosweep::store
