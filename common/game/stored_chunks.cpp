#include "common/game/stored_chunks.hpp"

namespace isosweep::game {

void StoredChunks::forget(ChunkPos chunk) {
  if (!entries_.empty()) entries_[chunk] = {};
}

const ChunkSummary* StoredChunks::unread(ChunkPos chunk) const {
  if (entries_.empty()) return nullptr;
  const auto& summary = entries_[chunk].summary;
  return summary ? &*summary : nullptr;
}

const SharedTiles* StoredChunks::find(ChunkPos chunk) const {
  if (entries_.empty()) return nullptr;
  Entry& entry = entries_[chunk];
  if (entry.summary) {
    SharedTiles tiles = reader_(chunk);
    if (summarise(*tiles) != *entry.summary) mismatch_();
    entry = {std::nullopt, std::move(tiles)};
  }
  return entry.tiles ? &entry.tiles : nullptr;
}

}  // namespace isosweep::game
