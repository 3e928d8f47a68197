#include "server/store/daily_records.hpp"

#include "common/board/dates.hpp"
#include "common/generator/daily.hpp"

// A row's `state` is 0 while its game is on, 1 once it is listed, and 2 if it was given up or removed.
namespace isosweep::store {
namespace {

std::optional<int> state_of_try(Database& database, PersonId person, int date) {
  return database.value<int>("SELECT min(state) FROM daily WHERE person = ? AND day = ? HAVING count(*) > 0", person,
                             date);
}

bool may_watch_day(Database& database, PersonId asker, int date, game::TimePoint now) {
  return !is_open_day(date, now) || state_of_try(database, asker, date) > 0;
}

proto::DailyEntry load_daily_entry(Database& database, std::int64_t id, PersonId asker, int safe_tiles) {
  proto::DailyEntry entry{.id = id};
  Query row = database.query(
      "SELECT CASE WHEN named OR person = ?2 THEN name ELSE '' END, elapsed_ms, mines_hit, hints, team_size, game = 0, "
      "person = ?2, NOT named, EXISTS (SELECT 1 FROM daily_replays WHERE entry = daily.id) OR EXISTS (SELECT 1 FROM "
      "games WHERE key = game AND replaced_at IS DISTINCT FROM 0), unopened FROM daily JOIN people ON people.id = "
      "person WHERE daily.id = ?1",
      id, asker);
  if (!row.next()) return entry;
  row.read(entry.name, entry.elapsed_ms, entry.mines_hit, entry.hints, entry.team_size, entry.local, entry.yours,
           entry.unnamed, entry.replay);
  entry.revealed = safe_tiles - row.column<int>();
  entry.won = entry.revealed == safe_tiles;
  return entry;
}

}  // namespace

bool is_open_day(int date, game::TimePoint now) {
  return date == date_of(now) || date == date_of(now - std::chrono::days(1));
}

void begin_daily_try(Database& database, GameKey game, PlayerId player, int date, bool named) {
  database.run(
      "INSERT INTO daily (day, person, game, player, named) SELECT ?1, person, key, id, ?2 FROM games, players WHERE "
      "key = ?3 AND NOT practice AND room = ?4 AND id = ?5 AND person > 0 AND NOT EXISTS (SELECT 1 FROM daily WHERE "
      "daily.person = players.person AND day = ?1)",
      date, named, game, room_of(game), player);
}

void end_daily_try(Database& database, PersonId person, int date, GameKey game, const DailyFigures& figures) {
  database.run(
      "UPDATE daily INDEXED BY daily_by_person SET state = CASE WHEN game = ? THEN 1 ELSE 2 END, unopened = ?, "
      "elapsed_ms = ?, mines_hit = ?, hints = ?, team_size = ?, in_team = ?, faults = ? WHERE person = ? AND day = ? "
      "AND state = 0",
      game, figures.unopened, figures.elapsed_ms, figures.mines_hit, figures.hints, figures.team_size,
      figures.team_size > 1, figures.mines_hit + figures.hints, person, date);
}

bool post_daily_try(Database& database, PersonId person, int date, const DailyFigures& figures,
                    std::string_view replay) {
  if (state_of_try(database, person, date)) return false;
  database.run("INSERT INTO daily (day, person, game, player, named) VALUES (?, ?, 0, 0, TRUE)", date, person);
  end_daily_try(database, person, date, 0, figures);
  database.run("INSERT INTO daily_replays SELECT id, day, ? FROM daily WHERE person = ? AND day = ?", replay, person,
               date);
  note_person_played(database, person);
  return true;
}

void name_daily_entry(Database& database, PersonId person, int date) {
  database.run("UPDATE daily SET named = TRUE WHERE person = ? AND day = ?", person, date);
}

bool remove_daily_entry(Database& database, std::int64_t entry) {
  database.run("DELETE FROM daily_replays WHERE entry = ?", entry);
  return database.change("UPDATE daily SET state = 2 WHERE id = ? AND state = 1", entry) > 0;
}

void move_daily_entries(Database& database, PersonId into, PersonId from) {
  database.run("UPDATE daily SET person = ? WHERE person = ?", into, from);
  database.run(
      "UPDATE daily SET state = 2 WHERE person = ?1 AND id NOT IN (SELECT min(id) FROM daily WHERE person = ?1 GROUP "
      "BY day)",
      into);
}

void delete_daily_entries(Database& database, PersonId person) {
  database.run("DELETE FROM daily_replays WHERE entry IN (SELECT id FROM daily WHERE person = ?)", person);
  database.run("DELETE FROM daily WHERE person = ?", person);
}

void expire_daily_replays(Database& database, int before_date) {
  database.run("DELETE FROM daily_replays WHERE day < ?", before_date);
}

proto::DailyTable load_daily_table(Database& database, int date, PersonId asker, game::TimePoint now, int most) {
  proto::DailyTable table{.date = date, .tried = state_of_try(database, asker, date).has_value()};
  const solver::BoardRequest board = solver::daily_request(day_of(date).value());
  const bool may_watch = may_watch_day(database, asker, date, now);
  const auto own = database.value<std::int64_t>(
      "SELECT id FROM daily INDEXED BY daily_by_person WHERE person = ? AND day = ? AND state = 1", asker, date);
  const auto add = [&](std::int64_t id, int place) {
    proto::DailyEntry& entry =
        table.entries.emplace_back(load_daily_entry(database, id, asker, board.size.tiles() - board.mines));
    entry.place = place;
    entry.replay = entry.replay && may_watch;
  };

  Query rows = database.query(
      "SELECT id FROM daily WHERE day = ? AND state = 1 ORDER BY unopened, in_team, faults, elapsed_ms, id LIMIT ?",
      date, std::max(most, last_daily_place));
  bool lacks_own = own.has_value();
  for (int place = 1; (place <= most || lacks_own) && rows.next(); ++place) {
    const auto id = rows.column<std::int64_t>();
    if (place <= most || id == own) add(id, place);
    lacks_own = lacks_own && id != own;
  }
  if (lacks_own) add(*own, 0);
  return table;
}

std::optional<DailyReplay> load_daily_replay(Database& database, std::int64_t entry, PersonId asker,
                                             game::TimePoint now) {
  Query row = database.query(
      "SELECT daily.day, CASE WHEN named THEN name ELSE '' END, coalesce(file, ''), game, player FROM daily JOIN "
      "people ON people.id = person LEFT JOIN daily_replays ON entry = daily.id WHERE daily.id = ? AND state = 1",
      entry);
  if (!row.next()) return std::nullopt;
  DailyReplay replay{.open = may_watch_day(database, asker, row.column<int>(), now)};
  row.read(replay.name, replay.file, replay.game, replay.player);
  return replay;
}

}  // namespace isosweep::store
