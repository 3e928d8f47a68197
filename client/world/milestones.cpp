#include "client/world/milestones.hpp"

#include <cstdint>
#include <initializer_list>

namespace isosweep::world {

std::optional<Milestone> milestone_passed(int before, int after, int total) {
  std::optional<Milestone> greatest;
  const auto consider = [&](std::int64_t sectors, int percent) {
    if (before < sectors && sectors <= after && after < total && (!greatest || sectors >= greatest->sectors))
      greatest = Milestone{static_cast<int>(sectors), percent};
  };
  consider(1, 0);
  for (std::int64_t power = 10; power <= after; power *= 10) {
    for (const std::int64_t sectors : {power, power * 5 / 2, power * 5}) consider(sectors, 0);
  }
  for (const int percent : {25, 50, 75}) {
    if (total >= 4) consider((std::int64_t{total} * percent + 99) / 100, percent);
  }
  return greatest;
}

}  // namespace isosweep::world
