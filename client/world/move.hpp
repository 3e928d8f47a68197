#pragma once

#include <cstdint>

#include "common/board/geometry.hpp"

namespace isosweep::world {

// A move whose meaning is settled: it is sent as it is, whatever the tile shows by then.
struct Move {
  enum class Kind : std::uint8_t { reveal, chord, flag, unflag };

  Kind kind = Kind::reveal;
  TilePos tile;

  friend bool operator==(Move, Move) = default;
};

}  // namespace isosweep::world
