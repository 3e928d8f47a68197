#pragma once

#include <set>

#include "core/journal/records.hpp"
#include "core/replication/subscriber.hpp"

// Who races in which team, and their running score. Each `now` is real time.
namespace isosweep::core {

// Without the wins of an earlier evening, and, once they are many, without those who have left.
Racers tidy_line_up(Racers racers, const Subscribers& present, game::TimePoint now);

// After a race that has started: whoever is here to play and has no team in it counts as left out.
Racers noting_latecomers(Racers racers, const Subscribers& present);

// The line-up of a race that starts now, in which only those who are here to play have a team. Players without one get
// a free number each. Those who were left out go first, and once no number is free each takes the place of someone who
// races alone; `race` makes that fall on others each time.
Racers starting_line_up(Racers racers, const Subscribers& present, GameId race, game::TimePoint now);

int team_of(const Racers& racers, PlayerId player);

// The teams that have a player here. Spectators do not count.
std::set<int> teams_present(const Racers& racers, const Subscribers& present);

// A row for each team, with its names and its wins: those of its member who has most.
std::map<int, proto::Standing> team_rows(const Racers& racers);
// The teams that have a player here, and while there is room a row of team 0 for each other player who has wins.
std::vector<proto::Standing> gathering_rows(const Racers& racers, const Subscribers& present);
// Those who are here to play, under the names that they have now.
Racers racers_present(const Racers& racers, const Subscribers& present);

}  // namespace isosweep::core
