#pragma once

#include "core/journal/blobs.hpp"
#include "server/store/game_records.hpp"

// The summaries of a large game's chunks. They are written behind its steps, and each step notes in the game's own row
// which ones it has made stale. So they are right after a crash at any moment, and cost a step no page.
namespace isosweep::store {

// Waking reads so many chunks in a few milliseconds, so no summary is written for them.
inline constexpr int most_unsummarised_chunks = 256;

// For which of a game's chunks the stored summary, or the lack of one, is right.
class SummarisedChunks {
 public:
  SummarisedChunks(Database& database, GameKey game, BoardSize size);
  void save(Database& database) const;

  [[nodiscard]] bool none() const { return bits_.empty(); }
  [[nodiscard]] bool has(ChunkPos chunk) const {
    return !none() && (bits_[place(chunk) / 8] >> place(chunk) % 8 & 1U) != 0;
  }
  void set(ChunkPos chunk, bool summarised);

 private:
  [[nodiscard]] std::size_t place(ChunkPos chunk) const {
    return static_cast<std::size_t>(chunk.x) * rows_ + static_cast<std::size_t>(chunk.y);
  }

  GameKey game_;
  std::size_t rows_;
  std::size_t bytes_;
  core::Blob bits_;
};

int total_settled(const game::SettledCounts& counts);

// In the transaction that saves these chunks.
void mark_summaries_stale(Database& database, GameKey game, BoardSize size, std::span<const game::ChunkChange> chunks);
// So that the game is next loaded whole.
void mark_all_summaries_stale(Database& database, GameKey game);

// Whole columns by their x, as they were after so many steps. False, with nothing written, if the stored game is at
// another step or is being erased.
bool save_summaries(Database& database, GameKey game, BoardSize size, std::int64_t steps,
                    const std::map<int, core::ColumnSummary>& columns);
// Adds the summaries that are not stale, and returns how many tiles they count as settled.
std::int64_t load_summaries(Database& database, GameKey game, BoardSize size, const SummarisedChunks& summarised,
                            game::StoredChunks& stored);

}  // namespace isosweep::store
