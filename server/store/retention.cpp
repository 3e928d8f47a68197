#include "server/store/retention.hpp"

#include "server/store/race_records.hpp"

namespace isosweep::store {
namespace {

// False once nothing of the game is left but its own row.
bool erase_some_of(Database& database, GameKey game) {
  return database.run("DELETE FROM layouts WHERE rowid IN (SELECT rowid FROM layouts WHERE game = ? LIMIT 2)", game) +
             database.run("DELETE FROM summaries WHERE rowid IN (SELECT rowid FROM summaries WHERE game = ? LIMIT 8)",
                          game) +
             database.run("DELETE FROM chunks WHERE rowid IN (SELECT rowid FROM chunks WHERE game = ? LIMIT 128)",
                          game) +
             database.run(
                 "DELETE FROM steps WHERE game = ?1 AND number < (SELECT min(number) + 2000 FROM steps WHERE game = "
                 "?1)",
                 game) >
         0;
}

}  // namespace

std::vector<std::string> expired_rooms(Database& database, game::TimePoint cutoff) {
  std::vector<std::string> names;
  Query rows = database.query(
      "SELECT name FROM rooms JOIN games ON games.key = rooms.game WHERE max(visited_at, saved_at) < ?1 "
      "AND phase <> ?2 AND NOT EXISTS (SELECT 1 FROM games AS aside WHERE aside.set_aside AND aside.phase = ?2 "
      "AND aside.key >= rooms.id << 32 AND aside.key < (rooms.id + 1) << 32)",
      cutoff, Phase::playing);
  while (rows.next()) names.push_back(rows.column<std::string>());
  return names;
}

void expire_games(Database& database, game::TimePoint cutoff, int kept) {
  database.run(
      "UPDATE games SET replaced_at = 0, set_aside = 0 WHERE replaced_at > 0 AND NOT (set_aside AND phase = ?1) AND "
      "(replaced_at < ?2 OR ?3 = 0 OR "
      "(NOT set_aside AND (key & 0xFFFFFFFF) + ?3 < (SELECT last_game FROM rooms WHERE id = games.key >> 32)))",
      Phase::playing, cutoff, kept);
}

bool erase_expired_games(Database& database) {
  const auto game = database.value<GameKey>("SELECT key FROM games WHERE replaced_at = 0 LIMIT 1");
  if (!game) return false;
  dissolve_race(database, *game);
  if (!erase_some_of(database, *game)) {
    database.run("DELETE FROM scores WHERE game = ?", *game);
    database.run("DELETE FROM games WHERE key = ?", *game);
  }
  return true;
}

void keep_players(Database& database, RoomKey room, std::span<const PlayerId> present, game::TimePoint cutoff,
                  game::TimePoint now) {
  for (const PlayerId player : present) {
    database.run("UPDATE players SET seen_at = ? WHERE room = ? AND id = ? AND seen_at < ?", now, room, player, cutoff);
  }
}

bool forget_players(Database& database, game::TimePoint cutoff) {
  return database.run(
             "DELETE FROM players WHERE (room, id) IN ("
             "SELECT room, players.id FROM players JOIN rooms ON rooms.id = room "
             "WHERE seen_at < ? AND players.id <> owner "
             "AND NOT EXISTS (SELECT 1 FROM restrictions WHERE restrictions.room = rooms.id AND player = players.id) "
             "AND NOT EXISTS (SELECT 1 FROM scores WHERE scores.game = rooms.game AND player = players.id) "
             "AND NOT EXISTS (SELECT 1 FROM racers WHERE race = rooms.game AND player = players.id) "
             "AND NOT EXISTS (SELECT 1 FROM games CROSS JOIN racers ON race = key AND player = players.id "
             "WHERE set_aside AND key >= rooms.id << 32 AND key < (rooms.id + 1) << 32) "
             "AND NOT EXISTS (SELECT 1 FROM games CROSS JOIN scores ON scores.game = key AND player = players.id "
             "WHERE set_aside AND key >= rooms.id << 32 AND key < (rooms.id + 1) << 32) LIMIT 500)",
             cutoff) > 0;
}

}  // namespace isosweep::store
