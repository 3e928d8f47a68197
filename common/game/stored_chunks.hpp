#pragma once

#include <functional>

#include "common/game/chunk_summary.hpp"

namespace isosweep::game {

// Gives a chunk as it was last saved, or throws. Any thread may call it.
using ChunkReader = std::function<SharedTiles(ChunkPos)>;

// The chunks that a game was loaded without. Each is known by its summary until it is first looked at. Like the rest of
// the game, this is for one thread at a time.
class StoredChunks {
 public:
  // Told of a chunk that is not what its summary said. It must throw.
  using Mismatch = std::function<void()>;

  StoredChunks() = default;
  StoredChunks(BoardSize size, ChunkReader reader, Mismatch mismatch)
      : entries_(size), reader_(std::move(reader)), mismatch_(std::move(mismatch)) {}

  void add(ChunkPos chunk, ChunkSummary summary) { entries_[chunk].summary = std::move(summary); }
  // Once the game has a newer state of it.
  void forget(ChunkPos chunk);

  // Null unless the chunk is here and has not been read.
  [[nodiscard]] const ChunkSummary* unread(ChunkPos chunk) const;
  // Reads it if need be, and changes nothing if that throws. Null unless the chunk is here.
  [[nodiscard]] const SharedTiles* find(ChunkPos chunk) const;
  [[nodiscard]] const ChunkReader& reader() const { return reader_; }

 private:
  struct Entry {
    std::optional<ChunkSummary> summary;
    SharedTiles tiles;
  };

  mutable ChunkGrid<Entry> entries_;
  ChunkReader reader_;
  Mismatch mismatch_;
};

}  // namespace isosweep::game
