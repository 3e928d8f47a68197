#include "server/store/game_records.hpp"

#include <limits>

#include "common/board/board_limits.hpp"
#include "common/game/island.hpp"
#include "core/journal/blobs.hpp"
#include "core/journal/mode_blobs.hpp"
#include "server/store/address_mark.hpp"
#include "server/store/games_set_aside.hpp"
#include "server/store/seq_records.hpp"
#include "server/store/summary_records.hpp"

namespace isosweep::store {
namespace {

// What SQLite adds to a row's blobs, roughly.
constexpr std::int64_t game_row_bytes = 256;
constexpr std::int64_t step_row_bytes = 24;
constexpr std::int64_t chunk_row_bytes = 32;

void load_scores(Database& database, GameKey game, core::GameRecord& record) {
  Query rows = database.query(
      "SELECT player, scores.name, bot, revealed, flags, right_flags, mines_hit, hints, frozen_until, sectors, "
      "perfect, recent_hits, moved_at, place_x, place_y, helps, helpless_until, coalesce(color, -1), coalesce(address, "
      "'') FROM scores LEFT JOIN players ON room = ? AND id = player WHERE game = ?",
      room_of(game), game);
  while (rows.next()) {
    game::ReplayPlayer who;
    rows.read(who.id, who.name, who.bot);
    game::Player player{.id = who.id};
    rows.read(player.revealed, player.flags, player.right_flags, player.mines_hit, player.hints, player.frozen_until);
    rows.read(player.sectors, player.perfect, player.recent_hits, player.moved_at);
    TilePos place;
    rows.read(place.x, place.y, player.helps, player.helpless_until);
    if (record.rules.size.contains(place)) player.place = place;
    if (const int color = rows.column<int>(); color >= 0) record.colors[player.id] = color;
    if (player.recent_hits > 0) record.addresses[player.id] = rows.column<std::string>();
    record.snapshot.players.push_back(player);
    record.team.emplace(player.id, std::move(who));
  }
}

void save_chunk(Database& database, GameKey game, BoardSize size, const game::ChunkChange& chunk) {
  const auto [x, y] = chunk.position;
  const core::Blob cells = core::pack_cells(chunk.tiles->cells, chunk_rect(size, chunk.position));
  const core::Blob owners = core::pack_owners(chunk.tiles->owners);
  const core::Blob sectors = core::pack_sectors(chunk.tiles->sectors);
  database.run(
      "UPDATE games SET bytes = bytes + ? - coalesce((SELECT length(cells) + length(owners) + length(sectors) FROM "
      "chunks WHERE game = key AND x = ? AND y = ?), ?) WHERE key = ?",
      cells.size() + owners.size() + sectors.size(), x, y, -chunk_row_bytes, game);
  database.run(
      "INSERT INTO chunks VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (game, x, y) DO UPDATE SET cells = excluded.cells, "
      "owners = excluded.owners, sectors = excluded.sectors",
      game, x, y, cells, owners, sectors);
}

void save_island(Database& database, GameKey game, const game::SharedIsland& island) {
  database.run("UPDATE games SET island = ? WHERE key = ?", core::pack_island(island), game);
}

// Those with a number above `after`.
std::vector<game::Step> load_steps(Database& database, GameKey game, BoardSize size, std::int64_t after,
                                   std::size_t max_commands) {
  std::vector<game::Step> steps;
  std::size_t commands = 0;
  Query rows = database.query(
      "SELECT time, freeze_seconds, commands FROM steps WHERE game = ? AND number > ? ORDER BY number", game, after);
  while (rows.next()) {
    game::Step& step = steps.emplace_back();
    rows.read(step.time, step.freeze);
    step.commands = core::unpack_commands(rows.column<Bytes>(), size);
    commands += step.commands.size();
    if (commands > max_commands) throw core::StoreError("it has more than " + std::to_string(max_commands) + " moves");
  }
  return steps;
}

void replay_dirty_steps(Database& database, GameKey game, core::GameRecord& record) {
  const game::Status& status = record.snapshot.status;
  if (status.phase != Phase::playing) return;
  const auto steps =
      load_steps(database, game, record.rules.size, status.steps, std::numeric_limits<std::size_t>::max());
  if (steps.empty()) return;
  core::catch_up(record, steps);
  record.dirty.seqs = logged_seqs(database, game);
}

}  // namespace

Mode unpack_mode(std::string_view packed_rules) {
  Rules rules;
  try {
    core::unpack_rules(packed_rules, rules);
  } catch (const core::Damaged&) {
    return Mode::classic;
  }
  return rules.mode;
}

std::int64_t new_game_bytes(BoardSize size) { return game_row_bytes + size.tiles() / 8; }

void insert_game(Database& database, RoomKey room, const core::GameRecord& record, game::TimePoint now) {
  const GameKey game = game_key(room, record.id);
  const Rules& rules = record.rules;
  const TilePos start = record.start.value_or(TilePos{-1, -1});
  database.run(
      "INSERT INTO games (key, width, height, mines, rules, start_x, start_y, asked_by, phase, address, practice, "
      "bytes) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      game, rules.size.width, rules.size.height, rules.mines, core::pack_rules(rules), start.x, start.y,
      record.asked_by, record.snapshot.status.phase, address_mark(record.address), record.practice,
      new_game_bytes(rules.size));
  if (record.layout) {
    const core::Blob bitmap = record.layout->bitmap();
    for (std::size_t piece = 0; piece * layout_piece_bytes < bitmap.size(); ++piece) {
      save_layout_piece(database, game, bitmap, piece);
    }
    mark_layout_whole(database, game, record.bbbv);
  }
  database.run("UPDATE rooms SET last_game = ?1 WHERE id = ?2 AND last_game < ?1", record.id, room);
  make_current(database, room, record.id, now);
}

void save_layout_piece(Database& database, GameKey game, Bytes bitmap, std::size_t piece) {
  const Bytes rest = bitmap.subspan(piece * layout_piece_bytes);
  database.run("INSERT INTO layouts VALUES (?, ?, ?) ON CONFLICT (game, piece) DO UPDATE SET bitmap = excluded.bitmap",
               game, piece, rest.first(std::min(rest.size(), layout_piece_bytes)));
}

void mark_layout_whole(Database& database, GameKey game, int bbbv) {
  database.run("UPDATE games SET bbbv = ? WHERE key = ?", bbbv, game);
}

void log_step(Database& database, GameKey game, const game::Step& step, const game::Status& status,
              const core::Seqs& seqs) {
  database.run("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)", game, status.steps, status.stepped_at, step.freeze,
               core::pack_commands(step.commands), core::pack_seqs(seqs));
  for (const game::Command& command : step.commands) {
    if (!command.text.empty())
      database.run("INSERT INTO step_authors VALUES (?, ?, ?) ON CONFLICT DO NOTHING", game, command.player,
                   status.steps);
  }
}

void erase_texts(Database& database, RoomKey room, PlayerId player) {
  constexpr BoardSize any_board{max_board_side, max_board_side};
  for (const GameKey game :
       database.values<GameKey>("SELECT DISTINCT game FROM step_authors WHERE game BETWEEN ? AND ? AND player = ?",
                                game_key(room, 0), game_key(room + 1, 0) - 1, player)) {
    std::map<std::int64_t, std::vector<game::Command>> steps;
    for (Query rows = database.query(
             "SELECT number, commands FROM step_authors JOIN steps USING (game, number) WHERE game = ? AND player = ?",
             game, player);
         rows.next();) {
      const auto number = rows.column<std::int64_t>();
      steps[number] = core::unpack_commands(rows.column<Bytes>(), any_board);
    }
    for (auto& [number, commands] : steps) {
      for (game::Command& command : commands) {
        if (command.player == player) command.text.clear();
      }
      database.run("UPDATE steps SET commands = ? WHERE game = ? AND number = ?", core::pack_commands(commands), game,
                   number);
    }
    game::SharedIsland island;
    if (Query row = database.query("SELECT island FROM games WHERE key = ?", game); row.next())
      island = core::unpack_island(row.column<Bytes>(), any_board);
    if (island)
      save_island(database, game, std::make_shared<const game::Island>(game::without_texts_of(*island, player)));
    database.run("DELETE FROM step_authors WHERE game = ? AND player = ?", game, player);
  }
}

bool is_state_before(Database& database, GameKey game, std::int64_t steps) {
  return database
      .value<int>("SELECT 1 FROM games WHERE key = ? AND steps < ? AND replaced_at IS DISTINCT FROM 0", game, steps)
      .has_value();
}

void save_state(Database& database, GameKey game, BoardSize size, const game::Changes& changes, const core::Team& team,
                const core::ClockRecord& clock) {
  for (const game::ChunkChange& chunk : changes.chunks) save_chunk(database, game, size, chunk);
  mark_summaries_stale(database, game, size, changes.chunks);
  for (const game::Player& player : changes.players) {
    const game::ReplayPlayer& who = team.at(player.id);
    const TilePos place = player.place.value_or(TilePos{-1, -1});
    static const std::string save_score =
        replacing("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", "game, player",
                  "name, bot, revealed, flags, right_flags, mines_hit, hints, frozen_until, sectors, perfect, "
                  "recent_hits, moved_at, place_x, place_y, helps, helpless_until");
    database.run(save_score.c_str(), game, player.id, who.name, who.bot, player.revealed, player.flags,
                 player.right_flags, player.mines_hit, player.hints, player.frozen_until, player.sectors,
                 player.perfect, player.recent_hits, player.moved_at, place.x, place.y, player.helps,
                 player.helpless_until);
  }
  if (changes.island) save_island(database, game, changes.island);
  if (changes.table) database.run("UPDATE games SET lanterns = ? WHERE key = ?", core::pack_table(changes.table), game);
  const game::Status& status = changes.status;
  const PlayerTile opening = status.opening.value_or(PlayerTile{nobody, {-1, -1}});
  database.run(
      "UPDATE games SET phase = ?, revealed = ?, flags = ?, mines_hit = ?, hints = ?, steps = ?, opened_by = ?, "
      "opened_x = ?, opened_y = ?, started_at = ?, stepped_at = ?, floods = ?, clock = ?, stopped_ms = ?, saved_at = "
      "?, sectors_cleared = ?, landings = ?, bytes = bytes + (SELECT coalesce(sum(? + length(commands) + "
      "length(seqs)), 0) FROM steps WHERE game = key AND number > games.steps AND number <= ?) WHERE key = ?",
      status.phase, status.revealed, status.flags, status.mines_hit, status.hints, status.steps, opening.player,
      opening.tile.x, opening.tile.y, status.started_at, status.stepped_at, core::pack_floods(changes.floods),
      clock.time, clock.stopped, clock.saved_at, status.sectors_cleared, status.landings, step_row_bytes, status.steps,
      game);
}

void copy_steps(Database& database, GameKey original, GameKey game, const core::GameRecord& record) {
  const game::Snapshot& state = record.snapshot;
  const int copied = database.change(
      "INSERT INTO steps (game, number, time, freeze_seconds, commands) SELECT ?, number, time, freeze_seconds, "
      "commands FROM steps WHERE game = ? AND number <= ?",
      game, original, state.status.steps);
  if (copied != state.status.steps) throw std::runtime_error("the game to copy is being erased");
  game::Changes changes{.status = state.status, .floods = state.floods, .players = state.players, .table = state.table};
  for (const auto& [position, tiles] : state.chunks) changes.chunks.push_back({position, tiles});
  save_state(database, game, record.rules.size, changes, record.team, record.clock);
}

void save_clock(Database& database, GameKey game, const core::ClockRecord& clock) {
  database.run("UPDATE games SET clock = ?, stopped_ms = ?, saved_at = ? WHERE key = ? AND phase = ?", clock.time,
               clock.stopped, clock.saved_at, game, Phase::playing);
}

PlayerId who_played_most(Database& database, GameKey game) {
  return database
      .value<PlayerId>("SELECT player FROM scores WHERE game = ? AND NOT bot ORDER BY revealed DESC, player LIMIT 1",
                       game)
      .value_or(nobody);
}

bool keeps_its_room(Database& database, GameKey game) {
  int moves = 0;
  Query rows = database.query(
      "SELECT commands FROM steps WHERE game = ? UNION ALL SELECT commands FROM steps WHERE game BETWEEN ? AND ? LIMIT "
      "1000",
      game, team_key(game, max_race_teams), team_key(game, 1));
  while (moves < moves_that_keep_a_room && rows.next()) moves += core::count_moves(rows.column<Bytes>());
  return moves >= moves_that_keep_a_room;
}

std::optional<core::GameRecord> load_outline(Database& database, GameKey game) {
  Query row = database.query(
      "SELECT width, height, mines, asked_by, bbbv, phase, revealed, flags, mines_hit, hints, steps, opened_by, "
      "opened_x, opened_y, started_at, stepped_at, start_x, start_y, clock, stopped_ms, saved_at, address, practice, "
      "sectors_cleared, landings, rules, floods, island, lanterns FROM games WHERE key = ? AND replaced_at IS DISTINCT "
      "FROM 0",
      game);
  if (!row.next()) return std::nullopt;
  core::GameRecord record{.id = static_cast<GameId>(whole_game(game))};
  Rules& rules = record.rules;
  game::Status& status = record.snapshot.status;
  PlayerTile opening;
  TilePos start;
  row.read(rules.size.width, rules.size.height, rules.mines, record.asked_by, record.bbbv, status.phase,
           status.revealed, status.flags, status.mines_hit, status.hints, status.steps, opening.player, opening.tile.x,
           opening.tile.y, status.started_at, status.stepped_at, start.x, start.y, record.clock.time,
           record.clock.stopped, record.clock.saved_at, record.address, record.practice, status.sectors_cleared,
           status.landings);
  core::unpack_rules(row.column<std::string>(), rules);
  if (board_problem(rules.size.width, rules.size.height, rules.mines) || status.phase > Phase::lost ||
      (status.phase >= Phase::playing && record.bbbv <= 0) ||
      (start.x >= 0 && (record.bbbv <= 0 || !rules.size.contains(start)))) {
    throw core::Damaged("a saved game has impossible rules");
  }
  if (opening.tile.x >= 0) status.opening = opening;
  if (start.x >= 0) record.start = start;
  record.snapshot.floods = core::unpack_floods(row.column<Bytes>(), rules.size);
  record.snapshot.island = core::unpack_island(row.column<Bytes>(), rules.size);
  record.snapshot.table = core::unpack_table(row.column<Bytes>(), rules.size);
  load_scores(database, game, record);
  return record;
}

game::SharedLayout load_layout(Database& database, GameKey game, const Rules& rules) {
  auto layout = std::make_shared<MineLayout>(rules.size);
  const std::size_t expected = MineLayout::bitmap_bytes(rules.size);
  std::size_t offset = 0;
  Query rows = database.query("SELECT bitmap FROM layouts WHERE game = ? ORDER BY piece", whole_game(game));
  while (rows.next()) {
    const auto piece = rows.column<Bytes>();
    if (offset + piece.size() <= expected) layout->add_bitmap_piece(offset, piece);
    offset += piece.size();
  }
  if (offset != expected) throw core::Damaged("a saved layout has the wrong size");
  if (layout->mines() != rules.mines) throw core::Damaged("a saved layout has the wrong number of mines");
  return layout;
}

void load_chunks(Database& database, GameKey game, BoardSize size, ChunkPos first, ChunkPos last,
                 std::map<ChunkPos, game::SharedTiles>& chunks) {
  Query rows = database.query(
      "SELECT x, y, cells, owners, sectors FROM chunks WHERE game = ? AND (x, y) BETWEEN (?, ?) AND (?, ?)", game,
      first.x, first.y, last.x, last.y);
  while (rows.next()) {
    ChunkPos position;
    Bytes cells;
    Bytes owners;
    Bytes sectors;
    rows.read(position.x, position.y, cells, owners, sectors);
    if (!block_grid(size, chunk_side).contains({position.x, position.y}))
      throw core::Damaged("a saved chunk lies off its board");
    chunks[position] = std::make_shared<const game::ChunkTiles>(
        core::unpack_tiles(cells, owners, chunk_rect(size, position), sectors));
  }
}

void complete_outline(Database& database, GameKey game, core::GameRecord& record) {
  if (record.bbbv > 0) record.layout = load_layout(database, game, record.rules);
  constexpr int farthest = std::numeric_limits<int>::max();
  load_chunks(database, game, record.rules.size, {-farthest, -farthest}, {farthest, farthest}, record.snapshot.chunks);
  replay_dirty_steps(database, game, record);
}

std::optional<core::GameRecord> load_game(Database& database, GameKey game) {
  auto record = load_outline(database, game);
  if (record) complete_outline(database, game, *record);
  return record;
}

// A step is 48 bytes in a vector that may be twice too long, with a block for its commands and a line in the file. Each
// 9 bytes of stored commands become 56 in memory and up to 30 in the file, which is copied as it grows.
std::size_t replay_memory(Database& database, GameKey game) {
  return database
      .value<std::size_t>(
          "SELECT width * height / 2 + (SELECT coalesce(sum(160 + 12 * length(commands)), 0) FROM steps WHERE game = "
          "?1) FROM games WHERE key = ?1",
          game)
      .value_or(0);
}

std::optional<game::Replay> load_replay(Database& database, GameKey game, std::size_t max_commands) {
  if (!is_over(database.value<Phase>("SELECT phase FROM games WHERE key = ?", game).value_or(Phase::ready))) {
    return std::nullopt;
  }
  const auto record = load_outline(database, game);
  if (!record) return std::nullopt;
  game::Replay replay{.rules = record->rules,
                      .layout = load_layout(database, game, record->rules),
                      .outcome = game::outcome_of(record->snapshot.status)};
  for (const auto& [id, player] : record->team) replay.players.push_back(player);
  replay.steps = load_steps(database, game, replay.rules.size, 0, max_commands);
  return replay;
}

}  // namespace isosweep::store
