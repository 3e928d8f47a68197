#pragma once

#include <chrono>
#include <string>

#include "client/settings/translations.hpp"
#include "client/world/replica.hpp"

// What the server says, in the player's language.
namespace isosweep::screens {

// 0:07, 16:40, 1:00:00, 49:03:20
std::string clock_text(std::chrono::milliseconds time);
// As clock_text, with hundredths of a second under an hour.
std::string precise_clock_text(std::chrono::milliseconds time);
// 9,999, 12.3k, 123k, 12.3M
std::string compact_count(int count);
// Never 0% or 100% unless it is exactly so.
std::string percent_text(double share);
// Each gives a dash for nothing.
std::string rate_text(std::optional<double> rate);
std::string efficiency_text(std::optional<double> share);

// Stands in for a name that is not known.
std::string name_or_someone(const settings::Translations& texts, const std::string& name);
// "Expedition · TEXT" and "TEXT (Hard)". Classic and normal go without saying.
std::string with_mode(const settings::Translations& texts, Mode mode, const std::string& text);
std::string with_level(const settings::Translations& texts, Logic logic, const std::string& text);
// 1st, 2nd; up to max_race_teams.
std::string place_text(const settings::Translations& texts, int place);
// "3 players", "3 players · 2 watching", "2 watching" or "Nobody here".
std::string head_count_text(const settings::Translations& texts, int players, int spectators);
std::string size_and_mines_text(const settings::Translations& texts, BoardSize size, int mines);
std::string hint_title(const settings::Translations& texts, const proto::HintGiven& hint);
std::string hint_reason(const settings::Translations& texts, const proto::HintGiven& hint,
                        const world::Replica& replica);
// For a chat line, just what was said.
std::string log_text(const settings::Translations& texts, const world::LogEntry& entry);
std::string error_text(const settings::Translations& texts, const proto::Error& error);

}  // namespace isosweep::screens
