#include "server/store/disk_space.hpp"

#include "server/store/address_mark.hpp"
#include "server/store/retention.hpp"

namespace isosweep::store {
namespace {

bool expire_for_space(Database& database, GameKey spared) {
  const auto game = database.value<GameKey>(
      "SELECT key FROM games INDEXED BY games_erasable WHERE erasable AND key <> ?1 AND address = (SELECT address FROM "
      "games INDEXED BY games_erasable WHERE erasable AND key <> ?1 GROUP BY address ORDER BY sum(bytes) DESC LIMIT 1) "
      "ORDER BY phase = ?2 DESC, set_aside, replaced_at LIMIT 1",
      spared, Phase::lost);
  if (game) expire_game(database, *game, "the database is near --max-disk");
  return game.has_value();
}

}  // namespace

std::size_t bytes_held_by(Database& database, std::string_view address) {
  return *database.value<std::size_t>(
      "SELECT CAST(sum(bytes) AS BIGINT) FROM games WHERE address = ? AND replaced_at IS DISTINCT FROM 0",
      address_mark(address));
}

bool erase_to_fit(Database& database, std::size_t limit, GameKey spared) {
  return database.bytes_in_use() > limit / 4 * 3 &&
         (erase_expired_games(database) || expire_for_space(database, spared));
}

}  // namespace isosweep::store
