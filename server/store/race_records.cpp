#include "server/store/race_records.hpp"

namespace isosweep::store {
namespace {

GameKey lowest_team_key(GameKey race) { return team_key(race, max_race_teams); }
GameKey highest_team_key(GameKey race) { return team_key(race, 1); }

// The `team` column is negative for one who was left out.
int stored_team(const core::Racer& racer) { return racer.left_out ? -1 - racer.team : racer.team; }

}  // namespace

void save_racers(Database& database, GameKey race, const core::Racers& before, const core::Racers& after) {
  for (const auto& [player, racer] : before) {
    if (!after.contains(player)) database.run("DELETE FROM racers WHERE race = ? AND player = ?", race, player);
  }
  for (const auto& [player, racer] : after) {
    if (const auto known = before.find(player); known != before.end() && known->second == racer) continue;
    static const std::string sql = replacing("INSERT INTO racers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", "race, player",
                                             "team, name, wins, raced_at, points, champion, ready");
    database.run(sql.c_str(), race, player, stored_team(racer), racer.name, racer.wins, racer.raced_at, racer.points,
                 racer.champion, racer.ready);
  }
}

core::Racers load_racers(Database& database, GameKey race) {
  core::Racers racers;
  Query rows = database.query(
      "SELECT player, team, name, wins, raced_at, points, champion, ready FROM racers WHERE race = ?", race);
  while (rows.next()) {
    core::Racer& racer = racers[rows.column<PlayerId>()];
    rows.read(racer.team, racer.name, racer.wins, racer.raced_at, racer.points, racer.champion, racer.ready);
    racer.left_out = racer.team < 0;
    if (racer.left_out) racer.team = -1 - racer.team;
    if (racer.team > max_race_teams) throw core::Damaged("a saved race has an impossible team");
  }
  return racers;
}

bool repeats_seen_layout(Database& database, RoomKey room, const core::GameRecord& game) {
  static_assert(max_race_tiles / 8 < layout_piece_bytes);
  if (!game.rules.traits().teams || !game.layout || game.snapshot.status.opening) return false;
  const core::Blob bitmap = game.layout->bitmap();
  return database
      .value<int>(
          "SELECT 1 FROM games JOIN layouts ON game = key WHERE key BETWEEN ? AND ? AND width = ? AND height = ? AND "
          "(steps > 1 OR phase IN (?, ?)) AND piece = 0 AND bitmap = ? LIMIT 1",
          game_key(room, 0), game_key(room, game.id - 1), game.rules.size.width, game.rules.size.height, Phase::won,
          Phase::lost, Bytes(bitmap))
      .has_value();
}

void insert_team(Database& database, GameKey race, int team, TilePos start, const Rules& rules) {
  database.run(
      "INSERT INTO games (key, width, height, mines, rules, start_x, start_y, asked_by, bbbv, phase, practice, bytes) "
      "SELECT ?, width, height, mines, ?, ?, ?, asked_by, bbbv, ?, practice, ? FROM games WHERE key = ?",
      team_key(race, team), core::pack_rules(rules), start.x, start.y, Phase::ready, new_game_bytes({}), race);
}

void save_race(Database& database, GameKey race, const game::Status& status, const core::ClockRecord& clock) {
  if (database.value<int>("SELECT 1 FROM games WHERE key = ? AND steps > ?", race, status.steps)) return;
  const TilePos start = status.opening ? status.opening->tile : TilePos{-1, -1};
  database.run(
      "UPDATE games SET phase = ?, revealed = ?, steps = ?, opened_x = ?, opened_y = ?, started_at = ?, stepped_at = "
      "?, clock = ?, saved_at = ?, bytes = bytes + (SELECT coalesce(sum(bytes), 0) FROM games WHERE key BETWEEN ? AND "
      "?) WHERE key = ?",
      status.phase, status.revealed, status.steps, start.x, start.y, status.started_at, status.stepped_at, clock.time,
      clock.saved_at, lowest_team_key(race), highest_team_key(race), race);
  database.run("UPDATE games SET bytes = 0 WHERE key BETWEEN ? AND ? AND bytes <> 0", lowest_team_key(race),
               highest_team_key(race));
}

std::vector<int> list_teams(Database& database, GameKey race) {
  return database.values<int>("SELECT ?2 - key + 1 FROM games WHERE key BETWEEN ?1 AND ?2", lowest_team_key(race),
                              highest_team_key(race));
}

void dissolve_race(Database& database, GameKey race) {
  if (race < 0) return;
  database.run("UPDATE games SET replaced_at = 0 WHERE key BETWEEN ? AND ?", lowest_team_key(race),
               highest_team_key(race));
  database.run("DELETE FROM racers WHERE race = ?", race);
}

std::optional<GameKey> replay_key(Database& database, GameKey game, int team, PlayerId player) {
  const auto best = database.value<GameKey>(
      "SELECT key FROM games WHERE key BETWEEN ? AND ? ORDER BY revealed DESC, stepped_at, key DESC LIMIT 1",
      lowest_team_key(game), highest_team_key(game));
  if (!best) return game;
  const auto phase =
      database.value<Phase>("SELECT phase FROM games WHERE key = ? AND replaced_at IS DISTINCT FROM 0", game);
  if (!phase || !is_over(*phase)) return std::nullopt;
  if (team == 0) {
    team = database.value<int>("SELECT team FROM racers WHERE race = ? AND player = ? AND team > 0", game, player)
               .value_or(0);
  }
  return team == 0 ? *best : team_key(game, team);
}

}  // namespace isosweep::store
