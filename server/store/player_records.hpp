#pragma once

#include "server/store/person_records.hpp"

namespace isosweep::store {

struct PlayerRecord {
  PlayerId id = nobody;
  std::string name{};
  std::string address{};
  game::TimePoint seen_at{};
  std::optional<game::TimePoint> first_moved_at{};  // in this room
};

// What a returning player gets back.
struct PlayerState {
  std::int64_t seq = 0;  // their highest move number
  std::optional<int> color{};
  std::optional<core::Departure> departure{};  // nothing while they are present
  std::int64_t record_base = 0;
};

// One of a person's players.
struct PlayerPlace {
  std::string room{};
  RoomKey key = 0;
  PlayerId player = nobody;
};

// Gives the player the room's next id, and returns it. They are nobody's, and not yet admitted. `chance` is random
// hexadecimal text.
PlayerId insert_player(Database& database, RoomKey room, const PlayerRecord& player, std::string_view chance,
                       game::TimePoint now);
// For a player who is nobody's.
void give_player(Database& database, RoomKey room, PlayerId player, PersonId person, game::TimePoint now);
// A person has several only by tokens from before there were people, or by a merger. The first is the one that they
// play as: the owner, or else whoever has done most in the current game, has played at all, or was there last.
std::vector<PlayerId> players_of(Database& database, RoomKey room, PersonId person);
std::vector<PlayerPlace> places_of(Database& database, PersonId person);
// Those that the person may enter, the latest visited first. The store counts no players.
std::vector<proto::MyRoom> rooms_of(Database& database, PersonId person, int most);

// Notes that the player, under this name and address, was in the room just now. `departure` is nothing while they stay.
void save_visit(Database& database, RoomKey room, const PlayerRecord& player, int color,
                const std::optional<core::Departure>& departure, game::TimePoint now);
void note_player_seen(Database& database, RoomKey room, PlayerId player, game::TimePoint now);
// For those who still count as present because the room ended abruptly.
void save_missed_departures(Database& database, RoomKey room, const core::Departure& departure);
// As of their last visit.
std::optional<PlayerRecord> load_player(Database& database, RoomKey room, PlayerId player);
// The latest first, of those whose address begins with this text.
std::vector<PlayerRecord> latest_players(Database& database, RoomKey room, std::string_view address_prefix, int most);
// Only the first call for a player counts.
void save_first_move(Database& database, RoomKey room, PlayerId player, game::TimePoint now);
PlayerState load_player_state(Database& database, RoomKey room, PlayerId player);

// The name becomes the player's in that room, unless it is another's. They keep their last few.
void claim_name(Database& database, RoomKey room, PlayerId player, std::string_view name);
PlayerId holder_of_name(Database& database, RoomKey room, std::string_view name_key);

}  // namespace isosweep::store
