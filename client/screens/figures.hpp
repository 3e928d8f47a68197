#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "client/settings/translations.hpp"

// Numbers, times and dates, as the player's language writes them. The examples are English.
namespace isosweep::screens {

// 0:07, 16:40, 1:00:00, 49:03:20
std::string clock_text(std::chrono::milliseconds time);
// As clock_text, with hundredths of a second under an hour.
std::string precise_clock_text(const settings::Translations& texts, std::chrono::milliseconds time);
// 9,999, 12.3k, 123k, 12.3M
std::string compact_count(const settings::Translations& texts, int count);
// Never 0% or 100% unless it is exactly so.
std::string percent_text(const settings::Translations& texts, double share);
// Each gives a dash for nothing.
std::string rate_text(const settings::Translations& texts, std::optional<double> rate);
std::string efficiency_text(const settings::Translations& texts, std::optional<double> share);
// 2026-01-31, from 20260131.
std::string day_text(const settings::Translations& texts, int date);
// 2026-01-31 18:05, in this computer's time zone.
std::string local_time_text(const settings::Translations& texts, std::chrono::system_clock::time_point time);

}  // namespace isosweep::screens
