#include "server/store/lazy_game.hpp"

#include <spdlog/spdlog.h>

#include "server/store/race_records.hpp"
#include "server/store/recent_hints.hpp"
#include "server/store/summary_records.hpp"

namespace isosweep::store {
namespace {

static_assert(core::most_tiles_saved_behind / chunk_tiles + max_board_side / chunk_side <= most_unsummarised_chunks,
              "Only a game that is loaded whole can replay its latest steps.");

void load_whole_next_time(Store& store, GameKey game) {
  store.write([game](Database& database) { mark_all_summaries_stale(database, game); });
}

auto read_left_behind(Store& store, GameKey game, const auto& job) {
  try {
    return store.read(job);
  } catch (const core::StoreError&) {
    load_whole_next_time(store, game);
    throw;
  }
}

game::StoredChunks chunks_left_behind(Store& store, GameKey game, BoardSize size) {
  const auto reader = [&store, game, size](ChunkPos chunk) {
    return read_left_behind(store, game, [&](Database& database) {
      std::map<ChunkPos, game::SharedTiles> found;
      load_chunks(database, game, size, chunk, chunk, found);
      if (found.empty()) throw core::StoreError("a saved chunk is missing, or its game has been erased");
      return found.at(chunk);
    });
  };
  const auto mismatch = [&store, game] {
    load_whole_next_time(store, game);
    throw core::Damaged("a saved chunk differs from its summary");
  };
  return {size, reader, mismatch};
}

// With one query for each run of them. Returns how many tiles they have settled.
std::int64_t load_unsummarised_chunks(Database& database, GameKey game, const SummarisedChunks& summarised,
                                      core::GameRecord& record) {
  const BoardSize size = record.rules.size;
  const TileRect grid = block_grid(size, chunk_side);
  for (int x = 0; x < grid.width; ++x) {
    for (int y = 0; y < grid.height; ++y) {
      if (summarised.has({x, y})) continue;
      const int first = y;
      while (y + 1 < grid.height && !summarised.has({x, y + 1})) ++y;
      load_chunks(database, game, size, {x, first}, {x, y}, record.snapshot.chunks);
    }
  }
  std::int64_t settled = 0;
  for (const auto& [position, tiles] : record.snapshot.chunks) {
    settled += total_settled(game::count_settled(tiles->cells));
  }
  return settled;
}

// A chunk whose summary went missing would pass for untouched, and the next move there would overwrite it. A win counts
// flags that nobody placed, but takes no more moves.
void require_all_accounted_for(const game::Status& status, std::int64_t settled) {
  if (status.phase != Phase::won && settled != status.revealed + status.flags + status.mines_hit) {
    throw core::Damaged("its summaries do not add up");
  }
}

std::optional<core::GameRecord> load_game_lazily(Store& store, Database& database, GameKey game) {
  auto record = load_outline(database, game);
  if (!record) return std::nullopt;
  const BoardSize size = record->rules.size;
  const game::Status& status = record->snapshot.status;
  if (status.hints > 0 && !is_over(status.phase)) record->recent_hints = load_recent_hints(database, game, size);
  const SummarisedChunks summarised(database, game, size);
  if (summarised.none() || !status.opening) {
    complete_outline(database, game, *record);
    return record;
  }
  try {
    record->stored = chunks_left_behind(store, game, size);
    const std::int64_t in_summaries = load_summaries(database, game, size, summarised, record->stored);
    require_all_accounted_for(status, in_summaries + load_unsummarised_chunks(database, game, summarised, *record));
  } catch (const core::Damaged& error) {
    spdlog::warn("A large game is being read whole, because {}", error.what());
    return load_game(database, game);
  }
  if (is_over(status.phase)) record->layout = load_layout(database, game, record->rules);
  return record;
}

}  // namespace

std::optional<core::GameRecord> load_game_to_play(Store& store, Database& database, GameKey game) {
  auto record = load_game_lazily(store, database, game);
  if (!record || !record->rules.traits().teams) return record;
  record->racers = load_racers(database, game);
  for (const int team : list_teams(database, game)) {
    auto board = load_game(database, team_key(game, team));
    if (!board) throw core::Damaged("a team's board is missing");
    board->team_number = team;
    record->team_boards.push_back(std::move(*board));
  }
  return record;
}

game::SharedLayout read_layout_left_behind(Store& store, GameKey game, const Rules& rules) {
  return read_left_behind(store, game, [&](Database& database) { return load_layout(database, game, rules); });
}

}  // namespace isosweep::store
