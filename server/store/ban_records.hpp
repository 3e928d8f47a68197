#pragma once

#include "server/store/player_records.hpp"

// Lasting bans from a room, and blocks from the whole server.
namespace isosweep::store {

// Someone who asks to come in.
struct Arrival {
  PlayerId player = nobody;  // `nobody` is a newcomer
  std::string address{};
  std::string last_address{};  // the same for a newcomer
};

// A ban covers the player, and everyone else who comes from their address or was last there, except the room's owner
// and the `spared`. False if there is no such player.
bool ban_player(Database& database, RoomKey room, PlayerId player, std::span<const PlayerId> spared, bool by_operator);
bool is_banned(Database& database, RoomKey room, const Arrival& arrival);

// Only an operator sees and lifts an operator's bans.
bool unban_player(Database& database, RoomKey room, PlayerId player, bool as_operator);
std::vector<PlayerRecord> list_bans(Database& database, RoomKey room, bool as_operator);

void insert_block(Database& database, std::string_view subnet);
bool delete_block(Database& database, std::string_view subnet);
std::vector<std::string> list_blocks(Database& database);

}  // namespace isosweep::store
