#pragma once

#include "common/game/state.hpp"
#include "core/modes/race/line_up.hpp"

namespace isosweep::core {

// A row for each team of a race that has started, the leaders first. `boards` are the teams' statuses, and `clock` is
// the race's time.
std::vector<proto::Standing> standings_of(const Racers& racers, const std::map<int, game::Status>& boards, int lives,
                                          game::TimePoint clock);

}  // namespace isosweep::core
