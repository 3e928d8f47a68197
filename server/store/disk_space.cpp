#include "server/store/disk_space.hpp"

#include "server/store/retention.hpp"

namespace isosweep::store {
namespace {

std::size_t free_pages(Database& database) { return *database.value<std::size_t>("PRAGMA freelist_count"); }

bool expire_for_space(Database& database, GameKey spared) {
  const auto game = database.value<GameKey>(
      "SELECT key FROM games INDEXED BY games_erasable WHERE erasable AND key <> ?1 AND address = ("
      "SELECT address FROM games INDEXED BY games_erasable WHERE erasable AND key <> ?1 "
      "GROUP BY address ORDER BY sum(bytes) DESC LIMIT 1) ORDER BY phase = ?2 DESC, set_aside, replaced_at LIMIT 1",
      spared, Phase::lost);
  if (game) expire_game(database, *game, "the database is near --max-disk");
  return game.has_value();
}

}  // namespace

std::size_t bytes_in_use(Database& database) {
  return (*database.value<std::size_t>("PRAGMA page_count") - free_pages(database)) *
         *database.value<std::size_t>("PRAGMA page_size");
}

std::size_t bytes_held_by(Database& database, std::string_view address) {
  return *database.value<std::size_t>("SELECT sum(bytes) FROM games WHERE address = ? AND replaced_at IS NOT 0",
                                      address);
}

bool erase_to_fit(Database& database, std::size_t limit, GameKey spared) {
  return bytes_in_use(database) > limit / 4 * 3 &&
         (erase_expired_games(database) || expire_for_space(database, spared));
}

bool shrink(Database& database) {
  const std::size_t before = free_pages(database);
  database.run_script("PRAGMA incremental_vacuum(32)");
  return free_pages(database) < before;
}

}  // namespace isosweep::store
