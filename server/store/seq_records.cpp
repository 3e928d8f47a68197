#include "server/store/seq_records.hpp"

#include "core/journal/blobs.hpp"

namespace isosweep::store {

core::Seqs logged_seqs(Database& database, GameKey game) {
  core::Seqs seqs;
  Query rows = database.query(
      "SELECT seqs FROM games CROSS JOIN steps WHERE game = key AND number > games.steps AND (key = ? OR key BETWEEN ? "
      "AND ?)",
      game, team_key(whole_game(game), max_race_teams), team_key(whole_game(game), 1));
  while (rows.next()) seqs.raise(core::unpack_seqs(rows.column<Bytes>()));
  return seqs;
}

std::int64_t load_seq(Database& database, RoomKey room, PlayerId player) {
  const GameKey game = database.value<GameKey>("SELECT game FROM rooms WHERE id = ?", room).value_or(0);
  const auto saved = database.value<std::int64_t>("SELECT seq FROM players WHERE room = ? AND id = ?", room, player);
  return std::max(saved.value_or(0), logged_seqs(database, game).of(player));
}

void save_seqs(Database& database, RoomKey room, const core::Seqs& seqs) {
  for (const auto& [player, seq] : seqs)
    database.run("UPDATE players SET seq = ?1 WHERE room = ?2 AND id = ?3 AND seq < ?1", seq, room, player);
}

}  // namespace isosweep::store
