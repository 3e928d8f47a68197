#pragma once

#include <string>

#include "client/screens/context.hpp"
#include "client/session/session.hpp"

namespace isosweep::screens {

// For the host: the series, what a mine costs, and watching.
void open_race_options(Context& context, session::Session& session);

// A line for each of those that is not as usual, each after a line break.
std::string race_options_text(const Context& context, const proto::RoomOptionValues& options);

}  // namespace isosweep::screens
