#include "server/store/ban_records.hpp"

#include <sstream>

namespace isosweep::store {

void save_restriction(Database& database, RoomKey room, const RestrictionRecord& restriction) {
  std::string spared;
  for (const PlayerId id : restriction.spared) spared += ' ' + std::to_string(id);
  // An owner who could repeat an operator's ban could then lift it.
  database.run(
      "INSERT INTO restrictions (room, kind, player, name, address, spared, made_at, by_operator) VALUES (?, ?, ?, ?, "
      "?, ?, ?, ?) ON CONFLICT (room, player, kind) DO UPDATE SET by_operator = restrictions.by_operator OR "
      "excluded.by_operator",
      room, restriction.kind, restriction.target.id, restriction.target.name, restriction.target.address, spared,
      restriction.made_at, restriction.by_operator);
}

void lift_restrictions(Database& database, RoomKey room, RestrictionKind kind, PlayerId player, bool as_operator) {
  database.run("DELETE FROM restrictions WHERE room = ? AND kind = ? AND player = ? AND by_operator <= ?", room, kind,
               player, as_operator);
  database.run("UPDATE restrictions SET spared = spared || ' ' || ? WHERE room = ? AND kind = ? AND by_operator <= ?",
               player, room, kind, as_operator);
}

std::vector<RestrictionRecord> load_restrictions(Database& database, RoomKey room) {
  std::vector<RestrictionRecord> all;
  Query rows = database.query(
      "SELECT kind, player, name, address, made_at, by_operator, spared FROM restrictions WHERE room = ? ORDER BY id",
      room);
  while (rows.next()) {
    RestrictionRecord& each = all.emplace_back();
    rows.read(each.kind, each.target.id, each.target.name, each.target.address, each.made_at, each.by_operator);
    std::istringstream spared(rows.column<std::string>());
    for (PlayerId id = nobody; spared >> id;) each.spared.push_back(id);
  }
  return all;
}

void insert_block(Database& database, std::string_view subnet) {
  database.run("INSERT INTO blocks VALUES (?) ON CONFLICT DO NOTHING", subnet);
}

bool delete_block(Database& database, std::string_view subnet) {
  return database.change("DELETE FROM blocks WHERE subnet = ?", subnet) > 0;
}

std::vector<std::string> list_blocks(Database& database) {
  return database.values<std::string>("SELECT subnet FROM blocks");
}

}  // namespace isosweep::store
