#include "server/store/best_times.hpp"

#include "server/store/address_mark.hpp"

namespace isosweep::store {

void offer_best_time(Database& database, std::string_view preset, int team_size, const BestTimeRecord& time) {
  database.run("INSERT INTO best_times VALUES (?, ?, ?, ?, ?, FALSE, ?, ?, ?)", preset, team_size, time.elapsed,
               time.game, time.team, time.address, address_mark(time.address), time.set_at);
  database.run(
      "INSERT INTO best_time_names SELECT game, player, CASE WHEN ? THEN '' ELSE name END FROM scores WHERE game = ? "
      "ON CONFLICT (game, player) DO UPDATE SET name = excluded.name",
      time.team.empty(), time.game);
  database.run(
      "DELETE FROM best_times WHERE preset = ?1 AND team_size = ?2 AND NOT mine_hit AND game NOT IN (SELECT game FROM "
      "(SELECT game, elapsed_ms, row_number() OVER (PARTITION BY mark ORDER BY elapsed_ms, game) AS place FROM "
      "best_times WHERE preset = ?1 AND team_size = ?2 AND NOT mine_hit) AS ranked WHERE place <= ?3 ORDER BY "
      "elapsed_ms, game LIMIT ?4)",
      preset, team_size, best_times_kept_per_address, best_times_kept);
}

std::vector<BestTimeRecord> load_best_times(Database& database, std::string_view preset, int team_size) {
  std::vector<BestTimeRecord> times;
  Query rows = database.query(
      "SELECT elapsed_ms, game, team FROM best_times WHERE preset = ?1 AND team_size = ?2 AND mine_hit = (SELECT "
      "mine_hit FROM best_times WHERE preset = ?1 AND team_size = ?2 ORDER BY mine_hit LIMIT 1) ORDER BY elapsed_ms, "
      "game LIMIT ?3",
      preset, team_size, best_times_shown);
  while (rows.next()) {
    BestTimeRecord& time = times.emplace_back();
    rows.read(time.elapsed, time.game, time.team);
  }
  return times;
}

std::vector<BestTimeListing> list_best_times(Database& database) {
  std::vector<BestTimeListing> times;
  Query rows =
      database.query("SELECT preset, team_size, elapsed_ms, game, team, address FROM best_times ORDER BY 1, 2, 3, 4");
  while (rows.next()) {
    auto& [preset, team_size, time] = times.emplace_back();
    rows.read(preset, team_size, time.elapsed, time.game, time.team, time.address);
  }
  return times;
}

bool delete_best_time(Database& database, GameKey game) {
  return database.change("DELETE FROM best_times WHERE game = ?", game) > 0;
}

void anonymise_best_times(Database& database, RoomKey room, PlayerId player) {
  std::map<GameKey, std::string> teams;
  for (Query rows = database.query("SELECT game, team, name FROM best_time_names JOIN best_times USING (game) WHERE "
                                   "game >= ? AND game < ? AND player = ?",
                                   game_key(room, 0), game_key(room + 1, 0), player);
       rows.next();) {
    std::string& team = teams[rows.column<GameKey>()];
    rows.read(team);
    if (!team.empty()) team = core::without_name(team, rows.column<std::string>());
  }
  for (const auto& [game, team] : teams) {
    database.run("UPDATE best_times SET team = ?, address = '' WHERE game = ?", team, game);
    database.run("DELETE FROM best_time_names WHERE game = ? AND player = ?", game, player);
  }
}

}  // namespace isosweep::store
