#pragma once

#include <chrono>
#include <optional>

// A daily board's date is a UTC day, written as the number YYYYMMDD.
namespace isosweep {

constexpr int date_number(std::chrono::year_month_day date) {
  return int{date.year()} * 10'000 + static_cast<int>(unsigned{date.month()} * 100 + unsigned{date.day()});
}

template <typename Duration>
constexpr int date_of(std::chrono::sys_time<Duration> time) {
  return date_number(std::chrono::floor<std::chrono::days>(time));
}

// Nothing for a number that is no date.
constexpr std::optional<std::chrono::sys_days> day_of(int date) {
  const std::chrono::year_month_day day = std::chrono::year(date / 10'000) / (date / 100 % 100) / (date % 100);
  return day.ok() ? std::optional<std::chrono::sys_days>(day) : std::nullopt;
}

}  // namespace isosweep
