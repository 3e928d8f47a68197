#pragma once

#include <string>

#include "client/settings/translations.hpp"
#include "client/world/replica.hpp"

namespace isosweep::screens {

// "3 players", "3 players · 2 watching", "2 watching" or "Nobody here".
std::string head_count_text(const settings::Translations& texts, int players, int spectators);
// Of those who are in the room.
std::string head_count_text(const settings::Translations& texts, const world::Replica& room);

}  // namespace isosweep::screens
