#pragma once

#include "client/screens/context.hpp"
#include "client/session/session.hpp"

namespace isosweep::screens {

// Brings the rows in `list` up to date: each team's place, names, wins this evening and progress. Once the race is
// finished or the player may watch live, a click on a row shows that team's board.
void show_standings(const Context& context, ui::Element& list, session::Session& session);

// Null unless this race has decided a series.
const proto::Standing* champion_of(const world::Replica& replica);
// Whether the player is done, in a room that lets them look at the others.
bool may_watch_live(const world::Replica& replica);

// From 1. Teams that are level share a rank, and those that have lost are behind all others.
int rank_of(const std::vector<proto::Standing>& standings, const proto::Standing& standing);

// A team's players, or its number if the server names none.
std::string team_text(const Context& context, const proto::Standing& standing);

}  // namespace isosweep::screens
