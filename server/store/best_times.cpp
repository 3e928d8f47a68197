#include "server/store/best_times.hpp"

namespace isosweep::store {

void offer_best_time(Database& database, std::string_view preset, int team_size, const BestTimeRecord& time) {
  database.run("INSERT INTO best_times VALUES (?, ?, ?, ?, ?, 0)", preset, team_size, time.elapsed, time.game,
               time.team);
  database.run(
      "DELETE FROM best_times WHERE preset = ?1 AND team_size = ?2 AND NOT mine_hit AND game NOT IN "
      "(SELECT game FROM best_times WHERE preset = ?1 AND team_size = ?2 AND NOT mine_hit ORDER BY elapsed_ms, game "
      "LIMIT ?3)",
      preset, team_size, best_times_kept);
}

std::vector<BestTimeRecord> load_best_times(Database& database, std::string_view preset, int team_size) {
  std::vector<BestTimeRecord> times;
  Query rows = database.query(
      "SELECT elapsed_ms, game, team FROM best_times WHERE preset = ?1 AND team_size = ?2 AND "
      "mine_hit = (SELECT min(mine_hit) FROM best_times WHERE preset = ?1 AND team_size = ?2) ORDER BY elapsed_ms, "
      "game",
      preset, team_size);
  while (rows.next()) {
    BestTimeRecord& time = times.emplace_back();
    rows.read(time.elapsed, time.game, time.team);
  }
  return times;
}

}  // namespace isosweep::store
