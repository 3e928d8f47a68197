#pragma once

#include "server/store/game_records.hpp"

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
};

// Gives the player the room's next id, and returns it.
PlayerId insert_player(Database& database, RoomKey room, const PlayerRecord& player, std::string_view token_hash,
                       game::TimePoint now);
// Notes that the player, under this name and address, was in the room just now. `departure` is nothing while they stay.
void save_visit(Database& database, RoomKey room, const PlayerRecord& player, int color,
                const std::optional<core::Departure>& departure, game::TimePoint now);
// For those who still count as present because the room ended abruptly.
void save_missed_departures(Database& database, RoomKey room, const core::Departure& departure);
std::optional<PlayerId> find_player(Database& database, RoomKey room, std::string_view token_hash);
// As of their last visit.
std::optional<PlayerRecord> load_player(Database& database, RoomKey room, PlayerId player);
// The latest first, of those whose address begins with this text.
std::vector<PlayerRecord> latest_players(Database& database, RoomKey room, std::string_view address_prefix, int most);
// Only the first call for a player counts.
void save_first_move(Database& database, RoomKey room, PlayerId player, game::TimePoint now);
PlayerState load_player_state(Database& database, RoomKey room, PlayerId player);

}  // namespace isosweep::store
