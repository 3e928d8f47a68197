#include "server/store/ban_records.hpp"

namespace isosweep::store {

bool ban_player(Database& database, RoomKey room, PlayerId player, std::span<const PlayerId> spared, bool by_operator) {
  std::string ids = ",";
  for (const PlayerId id : spared) ids += std::to_string(id) + ",";
  // An owner who could repeat an operator's ban could then lift it.
  return database.run(
             "INSERT INTO bans SELECT room, id, name, address, ?, ? FROM players WHERE room = ? AND id = ? "
             "ON CONFLICT DO UPDATE SET by_operator = max(by_operator, excluded.by_operator)",
             ids, by_operator, room, player) > 0;
}

bool is_banned(Database& database, RoomKey room, const Arrival& arrival) {
  return database
      .value<int>(
          "SELECT 1 FROM bans JOIN rooms ON rooms.id = room WHERE room = ?1 AND (player = ?2 OR "
          "(bans.address IN (?3, ?4) AND (?2 = 0 OR (?2 <> owner AND NOT instr(spared, ',' || ?2 || ',')))))",
          room, arrival.player, arrival.address, arrival.last_address)
      .has_value();
}

bool unban_player(Database& database, RoomKey room, PlayerId player, bool as_operator) {
  return database.run("DELETE FROM bans WHERE room = ? AND player = ? AND by_operator <= ?", room, player,
                      as_operator) > 0;
}

std::vector<PlayerRecord> list_bans(Database& database, RoomKey room, bool as_operator) {
  std::vector<PlayerRecord> bans;
  Query rows =
      database.query("SELECT player, name, address FROM bans WHERE room = ? AND by_operator <= ?", room, as_operator);
  while (rows.next()) {
    PlayerRecord& ban = bans.emplace_back();
    rows.read(ban.id, ban.name, ban.address);
  }
  return bans;
}

void insert_block(Database& database, std::string_view subnet) {
  database.run("REPLACE INTO blocks VALUES (?)", subnet);
}

bool delete_block(Database& database, std::string_view subnet) {
  return database.run("DELETE FROM blocks WHERE subnet = ?", subnet) > 0;
}

std::vector<std::string> list_blocks(Database& database) {
  std::vector<std::string> subnets;
  for (Query rows = database.query("SELECT subnet FROM blocks"); rows.next();) {
    subnets.push_back(rows.column<std::string>());
  }
  return subnets;
}

}  // namespace isosweep::store
