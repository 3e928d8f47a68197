#pragma once

#include <string>

#include "client/settings/translations.hpp"
#include "client/world/replica.hpp"
#include "common/solver/hint.hpp"

// What the server says, in the player's language.
namespace isosweep::screens {

// Stands in for a name that is not known.
std::string name_or_someone(const settings::Translations& texts, const std::string& name);
// Who holds the number under this lantern.
std::string holder_text(const settings::Translations& texts, const world::Replica& replica, TilePos lantern);
// "NAME: TEXT" and "NAME, NAME". Each part keeps its place, whichever way it is written.
std::string speech_text(const std::string& name, const std::string& text);
std::string names_text(const std::vector<std::string>& names);
// "Expedition · TEXT" and "TEXT (Hard)". Classic and normal go without saying.
std::string with_mode(const settings::Translations& texts, Mode mode, const std::string& text);
std::string with_level(const settings::Translations& texts, Logic logic, const std::string& text);
// 1st, 2nd; up to max_race_teams.
std::string place_text(const settings::Translations& texts, int place);
// "3 players", "3 players · 2 watching", "2 watching" or "Nobody here".
std::string head_count_text(const settings::Translations& texts, int players, int spectators);
std::string size_and_mines_text(const settings::Translations& texts, BoardSize size, int mines);
std::string advice_text(const settings::Translations& texts, const solver::Hint& hint);
// For a chat line, just what was said.
std::string log_text(const settings::Translations& texts, const world::LogEntry& entry);
std::string error_text(const settings::Translations& texts, const proto::Error& error);

}  // namespace isosweep::screens
