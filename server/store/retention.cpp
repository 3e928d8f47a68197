#include "server/store/retention.hpp"

#include <spdlog/spdlog.h>

#include "server/store/address_mark.hpp"
#include "server/store/race_records.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::store {
namespace {

// False once nothing of the game is left but its own row.
bool erase_some_of(Database& database, GameKey game) {
  int erased = 0;
  for (const char* sql :
       {"DELETE FROM layouts WHERE game = ?1 AND piece < (SELECT min(piece) + 2 FROM layouts WHERE game = ?1)",
        "DELETE FROM summaries WHERE game = ?1 AND x < (SELECT min(x) + 8 FROM summaries WHERE game = ?1)",
        "DELETE FROM chunks WHERE game = ?1 AND (x, y) IN (SELECT x, y FROM chunks WHERE game = ?1 LIMIT 128)",
        "DELETE FROM steps WHERE game = ?1 AND number < (SELECT min(number) + 2000 FROM steps WHERE game = ?1)"}) {
    erased += database.change(sql, game);
  }
  return erased > 0;
}

bool has_won_expedition(Database& database, RoomKey room) {
  return database
      .value<int>("SELECT 1 FROM games INDEXED BY won_expeditions WHERE won_expedition AND key >= ? AND key < ?",
                  game_key(room, 0), game_key(room + 1, 0))
      .has_value();
}

bool has_game_to_finish(Database& database, RoomKey room) {
  const std::vector<GameKey> games = database.values<GameKey>(
      "SELECT key FROM games WHERE key = (SELECT game FROM rooms WHERE id = ?1) AND phase = ?2 UNION ALL SELECT key "
      "FROM games INDEXED BY games_set_aside WHERE set_aside AND phase = ?2 AND key >= ?3 AND key < ?4",
      room, Phase::playing, game_key(room, 0), game_key(room + 1, 0));
  return std::any_of(games.begin(), games.end(), [&](GameKey game) { return keeps_its_room(database, game); });
}

// Each player's games take turns, the latest first, and those that get no turn are too many.
std::vector<GameKey> games_beyond(Database& database, RoomKey room, const std::string& address, int kept) {
  std::map<PlayerId, int> turns;
  std::vector<std::pair<int, GameKey>> games;
  for (const GameKey game :
       database.values<GameKey>("SELECT key FROM games INDEXED BY games_counted WHERE erasable AND NOT set_aside AND "
                                "key >> 32 = ? AND address = ? ORDER BY replaced_at DESC, key DESC",
                                room, address)) {
    games.emplace_back(++turns[who_played_most(database, game)], game);
  }
  std::stable_sort(games.begin(), games.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<GameKey> beyond;
  for (auto place = static_cast<std::size_t>(kept); place < games.size(); ++place)
    beyond.push_back(games[place].second);
  return beyond;
}

}  // namespace

std::vector<std::string> expired_rooms(Database& database, game::TimePoint cutoff) {
  std::vector<std::string> names;
  Query rows = database.query(
      "SELECT id, name FROM rooms JOIN games ON games.key = rooms.game WHERE visited_at < ?1 AND saved_at < ?1 AND "
      "password_hash = '' AND NOT invited_only",
      cutoff);
  while (rows.next()) {
    const auto room = rows.column<RoomKey>();
    if (!has_won_expedition(database, room) && !has_game_to_finish(database, room)) {
      names.push_back(rows.column<std::string>());
    }
  }
  return names;
}

std::optional<UnplayedRoom> room_to_give_way(Database& database, const std::string& address,
                                             game::TimePoint visited_before,
                                             const std::function<bool(const std::string&)>& in_use) {
  std::map<std::string, int> unplayed;
  std::vector<UnplayedRoom> candidates;
  Query rows =
      database.query("SELECT id, game, visited_at, name, address FROM rooms WHERE NOT played ORDER BY visited_at");
  while (rows.next()) {
    RoomKey key = 0;
    GameKey game = 0;
    game::TimePoint visited_at;
    UnplayedRoom room;
    rows.read(key, game, visited_at, room.name, room.address);
    if (keeps_its_room(database, game) || has_won_expedition(database, key)) continue;
    ++unplayed[room.address];
    if (visited_at < visited_before && !in_use(room.name)) candidates.push_back(std::move(room));
  }
  std::stable_sort(candidates.begin(), candidates.end(), [&](const UnplayedRoom& a, const UnplayedRoom& b) {
    return unplayed.at(a.address) > unplayed.at(b.address);
  });
  const int own = count_rooms_created_from(database, address);
  const auto found = std::find_if(candidates.begin(), candidates.end(), [&](const UnplayedRoom& room) {
    return room.address == address_mark(address) || count_rooms_created_from(database, room.address) > own;
  });
  return found == candidates.end() ? std::nullopt : std::optional(*found);
}

void expire_game(Database& database, GameKey game, std::string_view reason) {
  database.run("UPDATE games SET replaced_at = 0, set_aside = FALSE WHERE key = ?", game);
  const auto room = database.value<std::string>("SELECT name FROM rooms WHERE id = ?", room_of(game));
  database.after_commit([line = fmt::format("Game {} of room {} was erased: {}", static_cast<GameId>(game),
                                            room.value_or(""), reason)] { spdlog::info(line); });
}

void expire_games(Database& database, game::TimePoint cutoff, int kept) {
  for (const GameKey game : database.values<GameKey>(
           "SELECT key FROM games WHERE replaced_at > 0 AND replaced_at < ? AND erasable", cutoff)) {
    expire_game(database, game, "it is older than --keep-games-days");
  }
  std::vector<GameKey> beyond;
  if (kept == 0) {
    beyond = database.values<GameKey>("SELECT key FROM games WHERE erasable");
  } else {
    Query rows = database.query(
        "SELECT key >> 32, address FROM games INDEXED BY games_counted WHERE erasable AND NOT set_aside GROUP BY 1, 2 "
        "HAVING count(*) > ?",
        kept);
    while (rows.next()) {
      const auto room = rows.column<RoomKey>();
      const std::vector<GameKey> more = games_beyond(database, room, rows.column<std::string>(), kept);
      beyond.insert(beyond.end(), more.begin(), more.end());
    }
  }
  for (const GameKey game : beyond) expire_game(database, game, "its address has more there than --keep-games");
}

std::optional<RetentionRecord> load_retention(Database& database) {
  Query row = database.query("SELECT games, games_days, rooms_days FROM retention");
  if (!row.next()) return std::nullopt;
  RetentionRecord retention;
  row.read(retention.games, retention.games_days, retention.rooms_days);
  return retention;
}

void save_retention(Database& database, const RetentionRecord& retention) {
  database.run("DELETE FROM retention");
  database.run("INSERT INTO retention VALUES (1, ?, ?, ?)", retention.games, retention.games_days,
               retention.rooms_days);
}

bool erase_expired_games(Database& database) {
  const auto game = database.value<GameKey>("SELECT key FROM games WHERE replaced_at = 0 LIMIT 1");
  if (!game) return false;
  dissolve_race(database, *game);
  if (!erase_some_of(database, *game)) {
    database.run("DELETE FROM scores WHERE game = ?", *game);
    database.run("DELETE FROM step_authors WHERE game = ?", *game);
    database.run("DELETE FROM games WHERE key = ?", *game);
  }
  return true;
}

void keep_players(Database& database, RoomKey room, std::span<const PlayerId> present, game::TimePoint cutoff,
                  game::TimePoint now) {
  for (const PlayerId player : present) {
    database.run("UPDATE players SET seen_at = ? WHERE room = ? AND id = ? AND seen_at < ?", now, room, player, cutoff);
    database.run(
        "UPDATE people SET seen_at = ? WHERE id = (SELECT person FROM players WHERE room = ? AND id = ?) AND seen_at < "
        "?",
        now, room, player, cutoff);
  }
}

}  // namespace isosweep::store
