#pragma once

#include <vector>

#include "core/journal/records.hpp"
#include "core/replication/subscriber.hpp"

// A series of races, and who is ready for the next.
namespace isosweep::core {

// Credits a finished race. A team that then has the target, and more than any other, is the champion.
void award_points(Racers& racers, const std::vector<proto::Standing>& standings, int target);

// Nobody is ready yet, and after a champion a new series begins.
Racers for_the_next_race(Racers racers);

// The people who are here to play and have not said so. Bots are always ready.
std::vector<PlayerId> not_ready(const Racers& racers, const Subscribers& present);

}  // namespace isosweep::core
