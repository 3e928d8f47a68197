#pragma once

#include "core/contest/contest.hpp"

namespace isosweep::core {

// The contest that plays this record, in the memory given. Null if `reserve` has none for its teams' boards.
std::unique_ptr<Contest> make_contest(GameRecord record, std::unique_ptr<Reservation> memory,
                                      const ReserveBoard& reserve);

}  // namespace isosweep::core
