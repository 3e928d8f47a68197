#include "server/store/best_times.hpp"

namespace isosweep::store {

void offer_best_time(Database& database, std::string_view preset, int team_size, const BestTimeRecord& time) {
  database.run("INSERT INTO best_times VALUES (?, ?, ?, ?, ?, 0, ?)", preset, team_size, time.elapsed, time.game,
               time.team, time.address);
  database.run(
      "DELETE FROM best_times WHERE preset = ?1 AND team_size = ?2 AND NOT mine_hit AND game NOT IN (SELECT game FROM ("
      "SELECT game, elapsed_ms, row_number() OVER (PARTITION BY address ORDER BY elapsed_ms, game) AS place "
      "FROM best_times WHERE preset = ?1 AND team_size = ?2 AND NOT mine_hit) "
      "WHERE place <= ?3 ORDER BY elapsed_ms, game LIMIT ?4)",
      preset, team_size, best_times_kept_per_address, best_times_kept);
}

std::vector<BestTimeRecord> load_best_times(Database& database, std::string_view preset, int team_size) {
  std::vector<BestTimeRecord> times;
  Query rows = database.query(
      "SELECT elapsed_ms, game, team FROM best_times WHERE preset = ?1 AND team_size = ?2 AND "
      "mine_hit = (SELECT min(mine_hit) FROM best_times WHERE preset = ?1 AND team_size = ?2) ORDER BY elapsed_ms, "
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
  return database.run("DELETE FROM best_times WHERE game = ?", game) > 0;
}

}  // namespace isosweep::store
