#pragma once

#include <set>

#include "server/replication/subscriber.hpp"
#include "server/store/race_records.hpp"

// Who races in which team, and their running score. Each `now` is real time.
namespace isosweep::server {

// Without the wins of an earlier evening, and, once they are many, without those who have left.
store::Racers tidy_line_up(store::Racers racers, const Subscribers& present, game::TimePoint now);

// After a race that has started: whoever is here to play and has no team in it counts as left out.
store::Racers noting_latecomers(store::Racers racers, const Subscribers& present);

// The line-up of a race that starts now, in which only those who are here to play have a team. Players without one get
// a free number each. Those who were left out go first, and once no number is free each takes the place of someone who
// races alone; `race` makes that fall on others each time.
store::Racers starting_line_up(store::Racers racers, const Subscribers& present, GameId race, game::TimePoint now);

int team_of(const store::Racers& racers, PlayerId player);

// The teams that have a player here. Spectators do not count.
std::set<int> teams_present(const store::Racers& racers, const Subscribers& present);

// A row for each team, with its names and its wins: those of its member who has most.
std::map<int, proto::Standing> team_rows(const store::Racers& racers);
// The teams that have a player here, and while there is room a row of team 0 for each other player who has wins.
std::vector<proto::Standing> gathering_rows(const store::Racers& racers, const Subscribers& present);
// Those who are here to play, under the names that they have now.
store::Racers racers_present(const store::Racers& racers, const Subscribers& present);

}  // namespace isosweep::server
