#include "server/store/games_set_aside.hpp"

#include "server/store/address_mark.hpp"
#include "server/store/seq_records.hpp"

namespace isosweep::store {
namespace {

void take_off_the_table(Database& database, GameKey game, game::TimePoint now) {
  save_seqs(database, room_of(game), logged_seqs(database, game));
  const bool is_race = database.value<int>("SELECT 1 FROM racers WHERE race = ?", game).has_value();
  const Phase phase = database.value<Phase>("SELECT phase FROM games WHERE key = ?", game).value_or(Phase::ready);
  if (phase < Phase::playing || !(is_race || database.value<int>("SELECT 1 FROM scores WHERE game = ?", game))) {
    database.run("UPDATE games SET replaced_at = 0 WHERE key = ?", game);
    return;
  }
  const auto address = database.value<std::string>("SELECT address FROM players WHERE room = ? AND id = ?",
                                                   room_of(game), who_played_most(database, game));
  database.run(
      "UPDATE games SET replaced_at = ?, set_aside = ?, address = coalesce(nullif(?, ''), address) WHERE key = ?", now,
      phase == Phase::playing || (phase == Phase::lost && !is_race), address_mark(address.value_or("")), game);
  if (keeps_its_room(database, game)) database.run("UPDATE rooms SET played = TRUE WHERE id = ?", room_of(game));
}

}  // namespace

void make_current(Database& database, RoomKey room, GameId game, game::TimePoint now) {
  const GameKey replaced = database.value<GameKey>("SELECT game FROM rooms WHERE id = ?", room).value_or(0);
  if (replaced != 0) take_off_the_table(database, replaced, now);
  database.run("UPDATE games SET replaced_at = NULL, set_aside = FALSE WHERE key = ?", game_key(room, game));
  database.run("UPDATE rooms SET game = ? WHERE id = ?", game_key(room, game), room);
  database.run(
      "UPDATE games SET set_aside = FALSE WHERE key IN (SELECT key FROM (SELECT key, steps, (stepped_at - started_at) "
      "/ 60000 AS minutes, row_number() OVER (PARTITION BY address ORDER BY (stepped_at - started_at) / 60000 DESC, "
      "steps DESC, key) AS turn FROM games INDEXED BY games_set_aside WHERE set_aside AND key >= ? AND key < ?) AS "
      "turns ORDER BY key = ? DESC, minutes > 0 DESC, turn, minutes DESC, steps DESC, key LIMIT 2147483647 OFFSET ?)",
      game_key(room, 0), game_key(room + 1, 0), replaced, proto::max_games_set_aside);
}

bool resume_game(Database& database, RoomKey room, GameId game, game::TimePoint now) {
  if (!database.value<int>("SELECT 1 FROM games WHERE key = ? AND phase = ? AND replaced_at > 0", game_key(room, game),
                           Phase::playing)) {
    return false;
  }
  make_current(database, room, game, now);
  return true;
}

void stop_setting_aside(Database& database, GameKey game) {
  database.run("UPDATE games SET set_aside = FALSE WHERE key = ?", game);
}

std::vector<proto::GameSetAside> list_set_aside(Database& database, RoomKey room) {
  std::vector<proto::GameSetAside> games;
  Query rows = database.query(
      "SELECT key & 4294967295, width, height, mines, phase, revealed, CASE WHEN clock > stepped_at THEN clock ELSE "
      "stepped_at END - started_at, rules FROM games INDEXED BY games_set_aside WHERE set_aside AND key >= ? AND key < "
      "? ORDER BY replaced_at DESC, key DESC",
      game_key(room, 0), game_key(room + 1, 0));
  while (rows.next()) {
    proto::GameSetAside& game = games.emplace_back();
    rows.read(game.game, game.size.width, game.size.height, game.mines, game.phase, game.revealed, game.elapsed_ms);
    game.mode = unpack_mode(rows.column<std::string>());
    if (game.phase == Phase::lost) game.rewinder = who_played_most(database, game_key(room, game.game));
  }
  return games;
}

}  // namespace isosweep::store
