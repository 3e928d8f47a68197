#pragma once

#include <optional>

#include "common/board/mine_layout.hpp"
#include "common/generator/random_stream.hpp"
#include "common/solver/position.hpp"
#include "common/teaching/lesson.hpp"

namespace isosweep::teaching {

// A small board, partly played, on which every flag is right.
struct Drill {
  MineLayout layout;
  VisibleArea area;
  std::vector<TilePos> targets{};  // to be opened, or flagged if they are mines

  // A flag is a known mine in it.
  [[nodiscard]] solver::Position position(bool total_counts) const;
  // Flags a mine, and opens any other tile with its flood.
  void settle(TilePos tile);
};

// One try, of well under a millisecond; most fail. It deals the plan's board, and plays every move that does not use
// the lesson's idea. What is left can be begun with that idea, and with no other that is as simple.
std::optional<Drill> try_drill(const Lesson& lesson, const DrillPlan& plan, solver::RandomStream& random);

}  // namespace isosweep::teaching
