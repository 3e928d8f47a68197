#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "common/board/chunk.hpp"
#include "proto/client_messages.hpp"
#include "proto/events.hpp"

// The replica's entities. They hold grid coordinates only; screen positions are derived when drawing.
namespace isosweep::world {

using Clock = std::chrono::steady_clock;
using TimePoint = Clock::time_point;

// Grows with every change and is never reused, so whoever kept a copy can tell whether it is still good.
using Revision = std::uint64_t;

// Changes are tracked in batches, the squares that the renderer rebuilds.
inline constexpr int batch_side = 16;
inline constexpr std::size_t batches_across = chunk_side / batch_side;

constexpr std::size_t batch_of(TilePos tile) {
  const auto along = [](int coordinate) { return static_cast<std::size_t>(coordinate % chunk_side / batch_side); };
  return along(tile.y) * batches_across + along(tile.x);
}

// Chunks. One that does not exist is wholly covered.

struct Chunk {
  ChunkPos position;
  ChunkCells cells{};
  std::unordered_map<std::size_t, PlayerId> owners{};  // of flags and hit mines, by index_in_chunk
  Revision revision = 0;
  std::array<Revision, batches_across * batches_across> batch_revisions{};
};

inline constexpr std::chrono::milliseconds tile_motion_time{220};

// When each moving tile of a chunk starts to sink, or its flag to drop; by index_in_chunk.
struct Motion {
  std::unordered_map<std::size_t, TimePoint> starts;
};

// Players. Each has a proto::PlayerInfo.

struct Cursor {
  TilePos tile;
  // Where it is drawn, in tiles: it glides to `tile`.
  double x = 0;
  double y = 0;
};

struct Frozen {
  TimePoint until;
  TilePos crater{};
  TimePoint help_from = TimePoint::max();
  bool needs_help = false;  // that time has come
};

// Things that come and go. Each has a Lifetime.

struct Lifetime {
  TimePoint start;
  TimePoint end;

  [[nodiscard]] double seconds(TimePoint now) const { return std::chrono::duration<double>(now - start).count(); }
  // From 0 to 1.
  [[nodiscard]] double progress(TimePoint now) const { return std::clamp(seconds(now) / seconds(end), 0.0, 1.0); }
};

struct Marker {
  PlayerId player = nobody;
  TilePos tile;
};

struct Effect {
  enum class Kind : std::uint8_t { ripple, burst, celebration };

  Kind kind = Kind::ripple;
  TilePos tile{};
  double radius = 0;  // in tiles
};

// A move of ours that the server has not answered, shown as if it had.
struct Press {
  enum class Kind : std::uint8_t { open, flag, unflag };

  proto::RequestId request = 0;
  Kind kind = Kind::open;
  TilePos target;
  std::vector<TilePos> tiles;
};

}  // namespace isosweep::world
