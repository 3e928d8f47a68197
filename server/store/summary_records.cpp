#include "server/store/summary_records.hpp"

namespace isosweep::store {

SummarisedChunks::SummarisedChunks(Database& database, GameKey game, BoardSize size)
    : game_(game),
      rows_(static_cast<std::size_t>(chunks_across(size.height))),
      bytes_(static_cast<std::size_t>(block_grid(size, chunk_side).area() + 7) / 8) {
  Query row = database.query("SELECT summarised FROM games WHERE key = ?", game);
  const Bytes bits = row.next() ? row.column<Bytes>() : Bytes();
  if (bits.size() == bytes_) bits_.assign(bits.begin(), bits.end());
}

void SummarisedChunks::save(Database& database) const {
  database.run("UPDATE games SET summarised = ? WHERE key = ?", bits_, game_);
}

void SummarisedChunks::set(ChunkPos chunk, bool summarised) {
  if (has(chunk) == summarised) return;
  bits_.resize(bytes_);
  bits_[place(chunk) / 8] ^= static_cast<std::uint8_t>(1U << place(chunk) % 8);
}

// In 16 bits, so that compilers add many at a time.
int total_settled(const game::SettledCounts& counts) {
  std::uint16_t total = 0;
  for (const std::uint8_t count : counts) total += count;
  return total;
}

void mark_summaries_stale(Database& database, GameKey game, BoardSize size, std::span<const game::ChunkChange> chunks) {
  if (block_grid(size, chunk_side).area() <= most_unsummarised_chunks) return;
  SummarisedChunks summarised(database, game, size);
  bool changed = false;
  for (const game::ChunkChange& chunk : chunks) {
    changed = changed || summarised.has(chunk.position);
    summarised.set(chunk.position, false);
  }
  if (changed) summarised.save(database);
}

void mark_all_summaries_stale(Database& database, GameKey game) {
  database.run("UPDATE games SET summarised = ? WHERE key = ?", Bytes(), game);
}

bool save_summaries(Database& database, GameKey game, BoardSize size, std::int64_t steps,
                    const std::map<int, core::ColumnSummary>& columns) {
  if (block_grid(size, chunk_side).area() <= most_unsummarised_chunks ||
      database.value<std::int64_t>("SELECT steps FROM games WHERE key = ? AND replaced_at IS DISTINCT FROM 0", game) !=
          steps) {
    return false;
  }
  SummarisedChunks summarised(database, game, size);
  std::int64_t growth = 0;
  for (const auto& [x, column] : columns) {
    const core::Blob blob = core::pack_summaries(column);
    growth += std::ssize(blob) -
              database.value<std::int64_t>("SELECT length(chunks) FROM summaries WHERE game = ? AND x = ?", game, x)
                  .value_or(0);
    database.run("INSERT INTO summaries VALUES (?, ?, ?) ON CONFLICT (game, x) DO UPDATE SET chunks = excluded.chunks",
                 game, x, blob);
    for (int y = 0; y < chunks_across(size.height); ++y) summarised.set({x, y}, true);
  }
  summarised.save(database);
  database.run("UPDATE games SET bytes = bytes + ? WHERE key = ?", growth, game);
  return true;
}

std::int64_t load_summaries(Database& database, GameKey game, BoardSize size, const SummarisedChunks& summarised,
                            game::StoredChunks& stored) {
  std::int64_t settled = 0;
  Query rows = database.query("SELECT x, chunks FROM summaries WHERE game = ? AND x >= 0 AND x < ?", game,
                              chunks_across(size.width));
  while (rows.next()) {
    const int x = rows.column<int>();
    for (auto& [y, summary] : core::unpack_summaries(rows.column<Bytes>(), size)) {
      if (!summarised.has({x, y})) continue;
      settled += total_settled(summary.settled);
      stored.add({x, y}, std::move(summary));
    }
  }
  return settled;
}

}  // namespace isosweep::store
