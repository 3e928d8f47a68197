#pragma once

#include "server/store/person_records.hpp"

// The table of each day: every person's first try at its board. No entry is ever replaced.
namespace isosweep::store {

inline constexpr int daily_entries_listed = 50;
// Counting further would make a table cost more the more people there are.
inline constexpr int last_daily_place = 1000;

struct DailyFigures {
  int unopened = 0;  // safe tiles, so 0 for a win
  std::int64_t elapsed_ms = 0;
  int mines_hit = 0;
  int hints = 0;
  int team_size = 1;
};

// Today's table takes entries, and for those who began before midnight, yesterday's.
bool is_open_day(int date, game::TimePoint now);

// At a player's move in that game, unless it is for practice or their person has had a try. So giving up is no way to a
// second one. Without `named`, the table does not say who it is.
void begin_daily_try(Database& database, GameKey game, PlayerId player, int date, bool named);
// Lists their try if it is that game. If it is another, they have given it up.
void end_daily_try(Database& database, PersonId person, int date, GameKey game, const DailyFigures& figures);
// False if they have had a try.
bool post_daily_try(Database& database, PersonId person, int date, const DailyFigures& figures,
                    std::string_view replay);
void name_daily_entry(Database& database, PersonId person, int date);
// It stays the person's try. False if none is listed.
bool remove_daily_entry(Database& database, std::int64_t entry);
// Where both have tried a board, the earlier try stands.
void move_daily_entries(Database& database, PersonId into, PersonId from);
void delete_daily_entries(Database& database, PersonId person);
// Those that were posted.
void expire_daily_replays(Database& database, int before_date);

// As that person is shown it. Wins come first, then those played alone, those with fewer hits and hints, and the
// faster.
proto::DailyTable load_daily_table(Database& database, int date, PersonId asker, game::TimePoint now,
                                   int most = daily_entries_listed);

struct DailyReplay {
  bool open = false;   // to the asker, who has finished or can no longer enter
  std::string name{};  // of the entry
  std::string file{};  // if it was posted
  GameKey game = 0;    // otherwise
  PlayerId player = nobody;
};
std::optional<DailyReplay> load_daily_replay(Database& database, std::int64_t entry, PersonId asker,
                                             game::TimePoint now);

}  // namespace isosweep::store
