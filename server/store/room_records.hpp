#pragma once

#include "server/store/ban_records.hpp"
#include "server/store/games_set_aside.hpp"

namespace isosweep::store {

struct RoomRecord {
  RoomKey key = 0;
  std::string name{};
  std::string password_hash{};  // empty without a password
  proto::RoomOptionValues options = proto::usual_room_options;
  PlayerId owner = nobody;
  game::TimePoint owner_seen_at{};
  bool owner_was_present = false;  // when the room was last awake, and its server stopped without warning
  GameKey game = 0;
  GameId last_game = 1;  // the highest id so far
  std::vector<proto::GameSetAside> set_aside{};
  std::string address{};  // the creator's; only its mark is stored
  std::vector<RestrictionRecord> restrictions{};
};

struct RoomListing {
  proto::RoomSummary summary{};  // the store counts no players
  bool listed = true;
};

// What only the server's host is shown.
struct RoomDetails {
  std::string owner;  // empty without one
  game::TimePoint visited_at;
  std::int64_t bytes = 0;  // of its games
};

// Returns the new room's key, which no room has had before. It needs a game in the same transaction.
RoomKey insert_room(Database& database, const RoomRecord& room, game::TimePoint now);
void save_room_options(Database& database, RoomKey room, const proto::RoomOptionValues& options);
void save_room_password(Database& database, RoomKey room, std::string_view hash);
void save_room_owner(Database& database, RoomKey room, PlayerId owner);
// Its games are left for retention to erase, and its best times lose their names. False if there is no such room.
bool delete_room(Database& database, std::string_view name);

std::optional<RoomRecord> load_room(Database& database, std::string_view name);
// 0 if there is none.
RoomKey find_room(Database& database, std::string_view name);
int count_rooms(Database& database);
int count_rooms_created_from(Database& database, std::string_view address);
// The most recently visited first.
std::vector<RoomListing> list_rooms(Database& database);
std::map<std::string, RoomDetails> list_room_details(Database& database);

}  // namespace isosweep::store
