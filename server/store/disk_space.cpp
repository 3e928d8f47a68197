#include "server/store/disk_space.hpp"

#include "server/store/retention.hpp"

namespace isosweep::store {
namespace {

std::size_t free_pages(Database& database) { return *database.value<std::size_t>("PRAGMA freelist_count"); }

bool expire_oldest_game(Database& database) {
  return database.run(
             "UPDATE games SET replaced_at = 0 WHERE key = (SELECT key FROM games INDEXED BY games_erasable "
             "WHERE replaced_at > 0 AND NOT set_aside AND address = (SELECT address FROM games INDEXED BY "
             "games_erasable "
             "WHERE replaced_at > 0 AND NOT set_aside GROUP BY address ORDER BY sum(bytes) DESC LIMIT 1) "
             "ORDER BY replaced_at LIMIT 1)") > 0;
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

bool erase_to_fit(Database& database, std::size_t limit) {
  return bytes_in_use(database) > limit / 4 * 3 && (erase_expired_games(database) || expire_oldest_game(database));
}

bool shrink(Database& database) {
  const std::size_t before = free_pages(database);
  database.run_script("PRAGMA incremental_vacuum(32)");
  return free_pages(database) < before;
}

}  // namespace isosweep::store
