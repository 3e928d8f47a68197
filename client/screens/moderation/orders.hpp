#pragma once

#include "client/screens/context.hpp"
#include "client/session/session.hpp"

namespace isosweep::screens {

// Sends a host's order, and tells the player if it is refused.
void give_order(Context& context, session::Session& session, proto::RequestBody order);

// A button that asks first. `action` is its class, and names its words: game.players.ACTION and its .question.
void append_order(Context& context, session::Session& session, ui::Element& parent, const std::string& action,
                  const std::string& name, const proto::RequestBody& order);

// Keeps session.bans() and session.visitors() fresh while `owner` is on screen and this player is a host.
void watch_visitors(Context& context, session::Session& session, ui::Element& owner);

}  // namespace isosweep::screens
