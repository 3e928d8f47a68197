#pragma once

#include <functional>

#include "server/store/game_records.hpp"

// What is let go, so that the disk does not fill by itself. A room's current game, its won expeditions and its games
// set aside in progress are never erased while the room stands.
namespace isosweep::store {

// Rooms that nobody has visited or played in since the cut-off. A room never expires while it is locked or for the
// invited, or has a won expedition, or has a game in progress that keeps_its_room(), on the table or set aside.
std::vector<std::string> expired_rooms(Database& database, game::TimePoint cutoff);

struct UnplayedRoom {
  std::string name;
  std::string address;  // the mark of its creator's
};

// The room to delete so that `address` can create one, if there is any. It is one that no game has ever kept and that
// is not `in_use`: the least recently visited, of the address that has most such rooms. No room gives way to another
// address that has as many rooms as its own.
std::optional<UnplayedRoom> room_to_give_way(Database& database, const std::string& address,
                                             game::TimePoint visited_before,
                                             const std::function<bool(const std::string&)>& in_use);

// Marks an earlier game for erasing, and logs that with the reason.
void expire_game(Database& database, GameKey game, std::string_view reason);
// Those that were replaced before the cut-off, and those beyond the `kept` that each address has in each room. At one
// address, the player with most games loses their oldest. A lost game that is set aside is not counted, unless `kept`
// is 0.
void expire_games(Database& database, game::TimePoint cutoff, int kept);

struct RetentionRecord {
  int games = 0;
  int games_days = 0;
  int rooms_days = 0;

  friend bool operator==(const RetentionRecord&, const RetentionRecord&) = default;
};

// The settings of the last start, if they were noted.
std::optional<RetentionRecord> load_retention(Database& database);
void save_retention(Database& database, const RetentionRecord& retention);

// Notes that these players, who are in the room now, have been seen since the cut-off.
void keep_players(Database& database, RoomKey room, std::span<const PlayerId> present, game::TimePoint cutoff,
                  game::TimePoint now);

// Does a small piece of the work, so as to delay no move, and returns false when none was left.
bool erase_expired_games(Database& database);

}  // namespace isosweep::store
