#pragma once

#include "server/store/game_records.hpp"

namespace isosweep::store {

struct PlayerRecord {
  PlayerId id = nobody;
  std::string name{};
  std::string address{};
};

// What a returning player gets back.
struct PlayerState {
  std::int64_t seq = 0;  // their highest move number
  std::optional<int> color{};
};

// Gives the player the room's next id, and returns it.
PlayerId insert_player(Database& database, RoomKey room, const PlayerRecord& player, std::string_view token_hash,
                       game::TimePoint now);
// Notes that the player, under this name and address, was in the room just now.
void save_visit(Database& database, RoomKey room, const PlayerRecord& player, game::TimePoint now);
std::optional<PlayerId> find_player(Database& database, RoomKey room, std::string_view token_hash);
PlayerState load_player_state(Database& database, RoomKey room, PlayerId player);
void save_seq(Database& database, RoomKey room, PlayerId player, std::int64_t seq);
void save_color(Database& database, RoomKey room, PlayerId player, int color);

// A ban holds the player's token, and turns away newcomers from their last address. Both return false if there is
// nobody to ban or unban.
bool ban_player(Database& database, RoomKey room, PlayerId player);
bool unban_player(Database& database, RoomKey room, PlayerId player);
bool is_player_banned(Database& database, RoomKey room, PlayerId player);
bool is_address_banned(Database& database, RoomKey room, std::string_view address);
std::vector<PlayerRecord> list_bans(Database& database, RoomKey room);

}  // namespace isosweep::store
