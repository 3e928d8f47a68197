#pragma once

#include <span>
#include <string_view>

#include "common/game/public_view.hpp"
#include "common/solver/odds.hpp"

namespace isosweep::teaching {

// From best to worst.
enum class Verdict : std::uint8_t {
  proved,   // certainly safe
  unknown,  // the solver cannot tell within its budget
  forced,   // uncertain, and no tile was certainly safe
  guess,    // uncertain, while another was certainly safe
  blunder,  // certainly a mine
};

std::string_view name_of(Verdict verdict);

// Small enough for a window's thread, which has other things to do within a frame or two.
inline constexpr std::int64_t study_budget = solver::default_budget / 8;

// The whole board, or on one of more than 65,536 tiles a window around the tile.
TileRect study_area(BoardSize size, TilePos tile);
solver::Position position_of(const Rules& rules, VisibleArea area);

// Whose eyes a position is seen through. That matters only in Lanterns, where a player has their own numbers, the
// public ones, and those of their teammates' flags that the layout bears out.
struct Viewer {
  PlayerId player = game::everyone;
  const MineLayout* layout = nullptr;
};
solver::Position position_for(game::PublicView view, TileRect window, Viewer viewer);

// What can be known of every covered tile of a position.
struct Chances {
  std::vector<solver::RatedTile> tiles{};
  bool exact = false;  // otherwise only the certain ones can be relied on
};
Chances chances_in(const solver::Position& position);

struct Judgement {
  Verdict verdict = Verdict::unknown;
  TilePos tile{};         // the worst
  double extra_risk = 0;  // of a forced guess, over the safest
};

// Of opening these covered tiles together, which lie side by side. There is at least one.
Judgement judge(game::PublicView view, std::span<const TilePos> tiles, Viewer viewer = {});

}  // namespace isosweep::teaching
