#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "common/game/island.hpp"
#include "core/journal/blobs.hpp"

// What blobs are made of. They are inline because waking a large expedition takes a million of them.
namespace isosweep::core::blob_fields {

void put(Blob& blob, std::size_t width, std::integral auto value) {
  for (std::size_t byte = 0; byte < width; ++byte) {
    blob.push_back(static_cast<std::uint8_t>(static_cast<std::uint32_t>(value) >> (8 * byte)));
  }
}

[[noreturn]] inline void throw_unsound() { throw Damaged("a saved game holds impossible data"); }

inline void require_sound(bool sound) {
  if (!sound) throw_unsound();
}

inline std::uint32_t take(Bytes& bytes, std::size_t width) {
  require_sound(bytes.size() >= width);
  std::uint32_t value = 0;
#pragma GCC unroll 4
  for (std::size_t byte = 0; byte < width; ++byte) value |= std::uint32_t{bytes[byte]} << (8 * byte);
  bytes = bytes.subspan(width);
  return value;
}

inline int take_below(Bytes& bytes, std::size_t width, int limit) {
  const auto value = static_cast<int>(take(bytes, width));
  require_sound(value < limit);
  return value;
}

inline void put_wide(Blob& blob, std::int64_t value) {
  put(blob, 4, value);
  put(blob, 4, value >> 32);
}

inline std::int64_t take_wide(Bytes& bytes, int bits) {
  const std::int64_t low = take(bytes, 4);
  const std::int64_t high = take(bytes, 4);
  require_sound(high >> (bits - 32) == 0);
  return high << 32 | low;
}

inline void put_time(Blob& blob, game::TimePoint time) { put_wide(blob, time.time_since_epoch().count()); }

inline game::TimePoint take_time(Bytes& bytes) {
  return game::TimePoint(std::chrono::milliseconds(take_wide(bytes, 50)));
}

inline void put_text(Blob& blob, const std::string& text) {
  put(blob, 2, text.size());
  blob.insert(blob.end(), text.begin(), text.end());
}

inline std::string take_text(Bytes& bytes) {
  const std::size_t length = take(bytes, 2);
  require_sound(length <= std::min(bytes.size(), game::max_text_bytes));
  const Bytes text = std::exchange(bytes, bytes.subspan(length)).first(length);
  return {text.begin(), text.end()};
}

inline void put_place(Blob& blob, PlayerId player, TilePos tile) {
  put(blob, 4, player);
  put(blob, 2, tile.x);
  put(blob, 2, tile.y);
}

inline PlayerTile take_place(Bytes& bytes, BoardSize size) {
  return {take(bytes, 4), {take_below(bytes, 2, size.width), take_below(bytes, 2, size.height)}};
}

}  // namespace isosweep::core::blob_fields
