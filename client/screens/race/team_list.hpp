#pragma once

#include <map>

#include "client/screens/context.hpp"
#include "client/screens/game/game_controller.hpp"
#include "client/session/session.hpp"

namespace isosweep::screens {

// The players in each team, in the order of their arrival. Those under 0 race alone.
using Teams = std::map<int, std::vector<proto::PlayerInfo>>;

Teams teams_of(const world::Replica& replica);

// Fills `list` with who races with whom, and the buttons that change the player's own team, or add a bot to one.
void show_teams(const Context& context, ui::Element& list, GameController& controller, const Teams& teams);

}  // namespace isosweep::screens
