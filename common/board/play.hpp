#pragma once

#include <cstdint>
#include <vector>

#include "common/board/geometry.hpp"

// The words that the rules, the protocol and the client share.
namespace isosweep {

// Unique within a room, from 1.
using PlayerId = std::uint32_t;
inline constexpr PlayerId nobody = 0;

// Unique within a room, from 1.
using GameId = std::uint32_t;

// Saved games hold these values.
enum class Phase : std::uint8_t { generating = 0, ready = 1, playing = 2, won = 3, lost = 4 };

constexpr bool is_over(Phase phase) { return phase == Phase::won || phase == Phase::lost; }

// A player and a tile: a cursor, the owner of a flag, or who hit a mine.
struct PlayerTile {
  PlayerId player = nobody;
  TilePos tile;

  friend bool operator==(PlayerTile, PlayerTile) = default;
};

// Why a hinted tile is what the hint says.
enum class HintReason : std::uint8_t {
  number_satisfied,  // safe: one number already touches all its mines
  number_needs_all,  // mine: one number has just enough covered neighbours
  overlap,           // two numbers that share covered tiles
  combination,       // several numbers together
  mine_total,        // the numbers together with the count of mines left
  best_odds,         // nothing is certain
};

enum class HintAdvice : std::uint8_t { safe, mine, guess };

// What follows for one number, on the supposition that a move is wrong.
struct Consequence {
  enum class Kind : std::uint8_t {
    satisfied,  // it has all its mines, so its other tiles are safe
    needs_all,  // its other tiles are all mines
    too_many,   // it touches more mines than it shows
    too_few,    // it has no room left for its mines
    // These come just before the last number, each with different tiles that it shares with that number.
    crowds,   // some of those tiles must be mines
    starves,  // some of those tiles must be safe
  };

  TilePos number;
  Kind kind = Kind::satisfied;
  std::vector<TilePos> tiles{};  // those that it settles, or for the last two kinds, those that it shares

  friend bool operator==(const Consequence&, const Consequence&) = default;
};

}  // namespace isosweep
