#include "server/store/forgetting.hpp"

#include <spdlog/spdlog.h>

#include "server/store/best_times.hpp"
#include "server/store/daily_records.hpp"

// A condition on a row of `players`. It is spliced in by the preprocessor, because statements are kept by their
// address.
#define ISOSWEEP_PLAYER_IS_KEPT                                                                            \
  "(EXISTS (SELECT 1 FROM rooms WHERE rooms.id = players.room AND owner = players.id) "                    \
  "OR EXISTS (SELECT 1 FROM restrictions WHERE restrictions.room = players.room AND player = players.id) " \
  "OR EXISTS (SELECT 1 FROM games WHERE key >= players.room << 32 AND key < (players.room + 1) << 32 "     \
  "AND (replaced_at IS NULL OR set_aside OR won_expedition) "                                              \
  "AND (EXISTS (SELECT 1 FROM scores WHERE game = key AND player = players.id) "                           \
  "OR EXISTS (SELECT 1 FROM racers WHERE race = key AND player = players.id))))"

namespace isosweep::store {
namespace {

constexpr int most_expired_at_once = 50;

void anonymise_games(Database& database, RoomKey room, PlayerId player) {
  const GameKey first = game_key(room, 0);
  const GameKey last = game_key(room + 1, 0) - 1;
  constexpr const char* in_scores = "UPDATE scores SET name = ? WHERE game BETWEEN ? AND ? AND player = ?";
  database.run(in_scores, core::anonymous_name, first, last, player);
  database.run(in_scores, core::anonymous_name, team_key(last, max_race_teams), team_key(first, 1), player);
  database.run("UPDATE racers SET name = ? WHERE race BETWEEN ? AND ? AND player = ?", core::anonymous_name, first,
               last, player);
  database.run("DELETE FROM results WHERE game BETWEEN ? AND ? AND player = ? AND person = 0 AND number = 0", first,
               last, player);
  anonymise_best_times(database, room, player);
}

void delete_person(Database& database, PersonId person) {
  delete_devices(database, person);
  database.run("UPDATE players SET person = 0 WHERE person = ?", person);
  database.run("DELETE FROM people WHERE id = ?", person);
}

// What a ban or a block hangs on stays, without a name.
void erase_person(Database& database, PersonId person) {
  database.run("DELETE FROM results WHERE person = ?", person);
  delete_daily_entries(database, person);
  PersonRecord left = load_person(database, person).value_or(PersonRecord{});
  if (!left.blocked && places_of(database, person).empty()) return delete_person(database, person);
  left.name.clear();
  left.is_operator = false;
  save_person(database, left);
  delete_link_code(database, person);
  database.run("UPDATE devices SET label = '' WHERE person = ?", person);
}

void log_expiry(Database& database, const char* what, std::size_t count) {
  if (count > 0) database.after_commit([what, count] { spdlog::info("{}: {}", what, count); });
}

}  // namespace

void erase_player(Database& database, RoomKey room, PlayerId player) {
  anonymise_games(database, room, player);
  erase_texts(database, room, player);
  database.run("DELETE FROM names WHERE room = ? AND player = ?", room, player);
  database.run("UPDATE rooms SET owner = 0 WHERE id = ? AND owner = ?", room, player);
  if (database.change("UPDATE restrictions SET name = ? WHERE room = ? AND player = ?", core::anonymous_name, room,
                      player) > 0) {
    database.run("UPDATE players SET name = ?, address = '' WHERE room = ? AND id = ?", core::anonymous_name, room,
                 player);
    return;
  }
  database.run("DELETE FROM tokens WHERE room = ? AND player = ?", room, player);
  database.run("DELETE FROM players WHERE room = ? AND id = ?", room, player);
}

std::vector<PlayerPlace> forget_person(Database& database, PersonId person) {
  std::vector<PlayerPlace> places = places_of(database, person);
  database.shred([&] {
    for (const PlayerPlace& place : places) erase_player(database, place.key, place.player);
    erase_person(database, person);
  });
  return places;
}

bool expire_addresses(Database& database, const Cutoffs& cutoffs) {
  constexpr int most = 500;
  return database.change(
             "UPDATE players SET address = '' WHERE (room, id) IN "
             "(SELECT room, id FROM players WHERE address <> '' AND seen_at < ? LIMIT ?)",
             cutoffs.addresses, most) +
             database.change("UPDATE best_times SET address = '' WHERE address <> '' AND set_at < ?",
                             cutoffs.addresses) +
             database.change("UPDATE restrictions SET address = '' WHERE kind = 1 AND address <> '' AND made_at < ?",
                             cutoffs.addresses) >
         0;
}

bool expire_players(Database& database, const Cutoffs& cutoffs) {
  std::vector<PlayerPlace> places;
  for (Query rows =
           database.query("SELECT room, id FROM players WHERE (person = 0 OR first_moved_at = 0) AND seen_at < ?1 "
                          "AND (first_moved_at = 0 OR seen_at < ?2) AND NOT " ISOSWEEP_PLAYER_IS_KEPT " LIMIT ?3",
                          cutoffs.idle_players, cutoffs.active_players, most_expired_at_once);
       rows.next();) {
    places.push_back({.key = rows.column<RoomKey>(), .player = rows.column<PlayerId>()});
  }
  for (const PlayerPlace& place : places) erase_player(database, place.key, place.player);
  log_expiry(database, "Players forgotten for being away longer than --keep-rooms-days", places.size());
  return !places.empty();
}

bool expire_people(Database& database, const Cutoffs& cutoffs) {
  const auto expired = [&](bool played, game::TimePoint cutoff) {
    return database.values<PersonId>(
        "SELECT id FROM people WHERE played = ? AND seen_at < ? AND NOT is_operator AND NOT blocked "
        "AND (NOT invited OR seen_at < ?) AND NOT EXISTS "
        "(SELECT 1 FROM players WHERE person = people.id AND " ISOSWEEP_PLAYER_IS_KEPT ") LIMIT ?",
        played, cutoff, cutoffs.active_players, most_expired_at_once);
  };
  // A visitor's tokens last as long as any other.
  const std::vector<PersonId> visitors = expired(false, cutoffs.visitors);
  for (const PersonId person : visitors) delete_person(database, person);
  const std::vector<PersonId> players = expired(true, cutoffs.active_players);
  for (const PersonId person : players) forget_person(database, person);
  log_expiry(database, "People forgotten who never played", visitors.size());
  log_expiry(database, "People forgotten for being away a year or more", players.size());
  return !visitors.empty() || !players.empty();
}

void expire_leftovers(Database& database, const Cutoffs& cutoffs, game::TimePoint now) {
  database.run("DELETE FROM link_codes WHERE expires_at <= ?", now);
  database.run("DELETE FROM invitations WHERE expires_at BETWEEN 1 AND ?", now);
  database.run(
      "UPDATE best_times SET team = '' WHERE team <> '' AND set_at < ? AND NOT EXISTS "
      "(SELECT 1 FROM best_time_names JOIN players ON room = best_time_names.game >> 32 AND id = player "
      "WHERE best_time_names.game = best_times.game)",
      cutoffs.active_players);
  database.run(
      "DELETE FROM best_time_names WHERE game NOT IN (SELECT game FROM best_times WHERE team || address <> '')");
}

}  // namespace isosweep::store

#undef ISOSWEEP_PLAYER_IS_KEPT
