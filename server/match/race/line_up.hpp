#pragma once

#include <set>

#include "server/replication/subscriber.hpp"
#include "server/store/race_records.hpp"

// Who races in which team, and their running score. Each `now` is real time.
namespace isosweep::server {

// Without the wins of an earlier evening, and, once they are many, without those who have left.
store::Racers tidy_line_up(store::Racers racers, const Subscribers& present, game::TimePoint now);

// The line-up of a race that starts now. A team with nobody present is dissolved. Players without a team get one each,
// in the order they came, while there are any left.
store::Racers starting_line_up(store::Racers racers, const Subscribers& present, game::TimePoint now);

int team_of(const store::Racers& racers, PlayerId player);

// The teams that have a player here. Spectators do not count.
std::set<int> teams_present(const store::Racers& racers, const Subscribers& present);

// A row for each team, with its names and its wins: those of its member who has most.
std::map<int, proto::Standing> team_rows(const store::Racers& racers);
// Those who are here to play, under the names that they have now.
store::Racers racers_present(const store::Racers& racers, const Subscribers& present);

}  // namespace isosweep::server
