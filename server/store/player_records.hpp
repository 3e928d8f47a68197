#pragma once

#include "server/store/game_records.hpp"

namespace isosweep::store {

struct PlayerRecord {
  PlayerId id = nobody;
  std::string name{};
  std::string address{};
};

// Gives the player the room's next id, and returns it.
PlayerId insert_player(Database& database, RoomKey room, const PlayerRecord& player, std::string_view token_hash,
                       game::TimePoint now);
// Notes that the player, under this name and address, was in the room just now.
void save_visit(Database& database, RoomKey room, const PlayerRecord& player, game::TimePoint now);
std::optional<PlayerId> find_player(Database& database, RoomKey room, std::string_view token_hash);

// A ban holds the player's token, and turns away newcomers from their last address. Both return false if there is
// nobody to ban or unban.
bool ban_player(Database& database, RoomKey room, PlayerId player);
bool unban_player(Database& database, RoomKey room, PlayerId player);
bool is_player_banned(Database& database, RoomKey room, PlayerId player);
bool is_address_banned(Database& database, RoomKey room, std::string_view address);
std::vector<PlayerRecord> list_bans(Database& database, RoomKey room);

}  // namespace isosweep::store
