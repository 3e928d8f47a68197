#pragma once

#include "server/store/player_records.hpp"

// A room's lasting bans and mutes, and blocks from the whole server.
namespace isosweep::store {

enum class RestrictionKind : std::uint8_t { ban, mute };

// The room decides whom it covers beside its target.
struct RestrictionRecord {
  RestrictionKind kind = RestrictionKind::ban;
  PlayerRecord target{};
  std::vector<PlayerId> spared{};
  game::TimePoint made_at{};
  bool by_operator = false;
};

// A repeat changes nothing, unless it is an operator's.
void save_restriction(Database& database, RoomKey room, const RestrictionRecord& restriction);
// Removes the player's own, and spares them from those of others. Only an operator does that to an operator's.
void lift_restrictions(Database& database, RoomKey room, RestrictionKind kind, PlayerId player, bool as_operator);
// The oldest first.
std::vector<RestrictionRecord> load_restrictions(Database& database, RoomKey room);

void insert_block(Database& database, std::string_view subnet);
bool delete_block(Database& database, std::string_view subnet);
std::vector<std::string> list_blocks(Database& database);

}  // namespace isosweep::store
