#pragma once

#include "client/history/history_store.hpp"
#include "client/screens/context.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::screens {

// A few lines for a chat. They name no tile, so they spoil nothing. `entry` is null for someone who only watched.
std::string daily_summary(const Context& context, const proto::GameInfo& game, const proto::Result& result,
                          const history::Entered* entry);

// What the title screen says under "Daily".
std::string daily_invitation(const Context& context, history::DailyStreak streak);
std::string daily_countdown(const Context& context, std::chrono::minutes left);

}  // namespace isosweep::screens
