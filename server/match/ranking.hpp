#pragma once

#include "proto/server_messages.hpp"
#include "server/store/best_times.hpp"

// Which games count for the best times. A `team` is those who played.
namespace isosweep::server {

// The preset whose best times a game is shown beside, or empty.
std::string_view preset_of(const Rules& rules);
// The name of those best times in the store: "expert", or at another level of logic "expert-hard".
std::string ranking_of(const Rules& rules);

// Why a win sets no best time. `stopped` is how long its clock stood still.
std::optional<proto::Unranked> why_unranked(const Rules& rules, const game::Status& status, const store::Team& team,
                                            std::chrono::milliseconds stopped);

// "Ada, Bo, Cy, Di +3"
std::string team_label(const store::Team& team);

}  // namespace isosweep::server
