#include "server/store/recent_hints.hpp"

#include "core/journal/blobs.hpp"

namespace isosweep::store {

std::vector<PlayerTile> load_recent_hints(Database& database, GameKey game, BoardSize size) {
  constexpr int steps_searched = 256;
  std::vector<PlayerTile> hints;
  Query rows = database.query(
      "SELECT commands FROM steps WHERE game = ?1 AND number > (SELECT max(number) FROM steps WHERE game = ?1) - ?2 "
      "ORDER BY number",
      game, steps_searched);
  try {
    while (rows.next()) {
      for (const game::Command& command : core::unpack_commands(rows.column<Bytes>(), size)) {
        if (command.action == game::Action::hint) hints.push_back({command.player, command.tile});
      }
    }
  } catch (const core::Damaged&) {
    // Play goes on without its log.
    return {};
  }
  return hints;
}

}  // namespace isosweep::store
