#include "server/store/result_records.hpp"

#include "core/journal/blobs.hpp"
#include "server/store/daily_records.hpp"
#include "server/store/race_records.hpp"

namespace isosweep::store {
namespace {

// By the clock, so that numbers still rise after a backup has been restored.
std::int64_t next_result_number(Database& database, PersonId person, game::TimePoint now) {
  if (person == no_person) return 0;
  const auto highest = database.value<std::int64_t>("SELECT max(number) FROM results WHERE person = ?", person);
  return std::max<std::int64_t>(now.time_since_epoch().count(), highest.value_or(0) + 1);
}

void trim_results(Database& database, PersonId person) {
  if (person == no_person) return;
  database.run(
      "DELETE FROM results WHERE person = ?1 AND number <= (SELECT number FROM results WHERE person = ?1 ORDER BY "
      "number DESC LIMIT 1 OFFSET ?2)",
      person, results_kept_per_person);
}

void give_results(Database& database, PersonId person, Query rows, game::TimePoint now) {
  std::vector<ResultSource> sources;
  while (rows.next()) sources.push_back({rows.column<GameKey>(), rows.column<PlayerId>()});
  for (const auto& [game, player] : sources) {
    database.run("UPDATE results SET person = ?, number = ? WHERE game = ? AND player = ?", person,
                 next_result_number(database, person, now), game, player);
  }
  trim_results(database, person);
}

struct FinishedBoard {
  GameKey key = 0;
  DailyFigures figures{};
  int place = 0;
};

// The game's one board, or each team's with its place.
std::vector<FinishedBoard> finished_boards(Database& database, GameKey game) {
  std::vector<FinishedBoard> boards;
  for (const int team : list_teams(database, game)) boards.push_back({team_key(game, team)});
  const bool has_teams = !boards.empty();
  if (!has_teams) boards.push_back({game});
  for (auto& [key, figures, place] : boards) {
    Query row = database.query(
        "SELECT width * height - mines - revealed, stepped_at - started_at, mines_hit, hints, (SELECT count(*) FROM "
        "scores WHERE game = key) FROM games WHERE key = ?",
        key);
    if (row.next()) row.read(figures.unopened, figures.elapsed_ms, figures.mines_hit, figures.hints, figures.team_size);
  }
  for (FinishedBoard& board : boards) {
    const auto is_ahead = [&](const FinishedBoard& other) {
      return other.figures.unopened == 0 && other.figures.elapsed_ms < board.figures.elapsed_ms;
    };
    if (has_teams && board.figures.unopened == 0)
      board.place = 1 + static_cast<int>(std::count_if(boards.begin(), boards.end(), is_ahead));
  }
  return boards;
}

}  // namespace

void save_results(Database& database, GameKey game, const core::Draft& draft) {
  const RoomKey room = room_of(game);
  const game::TimePoint now = draft.clock.saved_at;
  const bool preset = draft.ranking && !draft.ranking->name.empty();
  const bool ranked = draft.ranking && draft.ranking->entry;
  for (const auto& [key, figures, place] : finished_boards(database, game)) {
    for (const PlayerId player :
         database.values<PlayerId>("SELECT player FROM scores WHERE game = ? AND NOT bot", key)) {
      const auto person =
          database.value<PersonId>("SELECT person FROM players WHERE room = ? AND id = ?", room, player);
      if (!person) continue;
      database.run("DELETE FROM results WHERE game = ? AND player = ?", game, player);
      database.run(
          "INSERT INTO results SELECT key, players.id, person, ?, record_base + (key & 4294967295), rooms.name, ?, "
          "width, height, mines, rules, ?, ?, ?, bbbv, ?, ?, ?, practice, left_game IS NOT NULL FROM games, rooms JOIN "
          "players ON room = rooms.id WHERE key = ? AND rooms.id = ? AND players.id = ?",
          next_result_number(database, *person, now), now, figures.unopened, place, figures.elapsed_ms,
          figures.team_size, preset, ranked, game, room, player);
      trim_results(database, *person);
      if (draft.rules.daily_date != 0) end_daily_try(database, *person, draft.rules.daily_date, game, figures);
    }
  }
}

std::vector<proto::PersonalResult> list_results(Database& database, PersonId person, std::int64_t after) {
  std::vector<proto::PersonalResult> results;
  Query rows = database.query(
      "SELECT number, record, room, ended_at / 1000, width, height, mines, place, elapsed_ms, bbbv, team_size, preset, "
      "ranked, practice, away, unopened, rules FROM results WHERE person = ? AND number > ? ORDER BY number LIMIT ?",
      person, after, proto::max_results_listed);
  while (rows.next()) {
    proto::PersonalResult& result = results.emplace_back();
    Rules& rules = result.rules;
    rows.read(result.number, result.record, result.room, result.ended, rules.size.width, rules.size.height, rules.mines,
              result.place, result.elapsed_ms, result.bbbv, result.team_size, result.preset, result.ranked,
              result.practice, result.away);
    result.revealed = rules.safe_tiles() - rows.column<int>();
    result.won = result.revealed == rules.safe_tiles();
    core::unpack_rules(rows.column<std::string>(), rules);
    result.replay = find_result(database, person, result.number).has_value();
  }
  return results;
}

std::optional<ResultSource> find_result(Database& database, PersonId person, std::int64_t number) {
  Query row = database.query(
      "SELECT game, player FROM results JOIN games ON key = game WHERE person = ? AND number = ? AND replaced_at IS "
      "DISTINCT FROM 0 AND games.width * games.height <= ?",
      person, number, max_tiles_with_replay);
  return row.next() ? std::optional(ResultSource{row.column<GameKey>(), row.column<PlayerId>()}) : std::nullopt;
}

void move_results(Database& database, PersonId into, PersonId from, game::TimePoint now) {
  give_results(database, into,
               database.query("SELECT game, player FROM results WHERE person = ? ORDER BY number", from), now);
}

void adopt_results(Database& database, PersonId person, RoomKey room, PlayerId player, game::TimePoint now) {
  give_results(
      database, person,
      database.query(
          "SELECT game, player FROM results WHERE person = 0 AND number = 0 AND game >= ? AND game < ? AND player = ?",
          game_key(room, 0), game_key(room + 1, 0), player),
      now);
}

}  // namespace isosweep::store
