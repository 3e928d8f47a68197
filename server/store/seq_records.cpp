#include "server/store/seq_records.hpp"

#include "server/store/blobs.hpp"

namespace isosweep::store {
namespace {

Seqs logged_seqs(Database& database, GameKey game) {
  Seqs seqs;
  Query rows = database.query(
      "SELECT seqs FROM steps WHERE game = ?1 AND number > (SELECT steps FROM games WHERE key = ?1) ORDER BY number",
      game);
  while (rows.next()) {
    for (const auto& [player, seq] : unpack_seqs(rows.column<Bytes>())) seqs[player] = seq;
  }
  return seqs;
}

}  // namespace

std::int64_t load_seq(Database& database, RoomKey room, PlayerId player) {
  const GameKey game = database.value<GameKey>("SELECT game FROM rooms WHERE id = ?", room).value_or(0);
  const auto saved = database.value<std::int64_t>("SELECT seq FROM players WHERE room = ? AND id = ?", room, player);
  return std::max(saved.value_or(0), logged_seqs(database, game)[player]);
}

void save_seqs(Database& database, RoomKey room, const Seqs& seqs) {
  for (const auto& [player, seq] : seqs)
    database.run("UPDATE players SET seq = ?1 WHERE room = ?2 AND id = ?3 AND seq < ?1", seq, room, player);
}

void save_logged_seqs(Database& database, GameKey game) {
  save_seqs(database, room_of(game), logged_seqs(database, game));
}

}  // namespace isosweep::store
