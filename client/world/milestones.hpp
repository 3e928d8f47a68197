#pragma once

#include <optional>

namespace isosweep::world {

// A number of cleared sectors that is worth a cheer.
struct Milestone {
  int sectors = 0;
  int percent = 0;  // 25, 50 or 75 if that is what makes it one

  friend bool operator==(Milestone, Milestone) = default;
};

// The greatest that was passed on the way from `before` to `after`: the first sector, 10, 25, 50, 100, 250 and so on,
// and each quarter of the `total`. The last sector is none, since it ends the game.
std::optional<Milestone> milestone_passed(int before, int after, int total);

}  // namespace isosweep::world
