#pragma once

#include "core/journal/records.hpp"
#include "core/sync/public_game.hpp"

// Which games count for the best times. A `team` is those who played.
namespace isosweep::core {

// The preset whose best times a game is shown beside, or empty.
std::string_view preset_of(const Rules& rules);
// The name of those best times in the journal: "expert", or at another level of logic "expert-hard".
std::string ranking_of(const Rules& rules);

// Why a win sets no best time. `stopped` is how long its clock stood still.
std::optional<proto::Unranked> why_unranked(const sync::PublicGame& game, const game::Status& status, const Team& team,
                                            std::chrono::milliseconds stopped);

// "Ada, Bo, Cy, Di +3"
std::string team_label(const Team& team);

}  // namespace isosweep::core
