#include "client/screens/figures.hpp"

#include <fmt/chrono.h>

#include <cmath>

namespace isosweep::screens {
namespace {

std::string decimal_text(const settings::Translations& texts, const std::string& whole, const std::string& fraction) {
  return texts.get("number.decimal", {{"whole", whole}, {"fraction", fraction}});
}

std::string two_digits(long long number) { return fmt::format("{:02}", number); }

}  // namespace

std::string clock_text(std::chrono::milliseconds time) {
  const long long seconds = std::max<long long>(time.count(), 0) / 1000;
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string precise_clock_text(const settings::Translations& texts, std::chrono::milliseconds time) {
  if (time >= std::chrono::hours(1)) return clock_text(time);
  return decimal_text(texts, clock_text(time), two_digits(std::max<long long>(time.count(), 0) % 1000 / 10));
}

std::string compact_count(const settings::Translations& texts, int count) {
  if (count < 10'000) return texts.number(count);
  const int tenths = count / (count < 1'000'000 ? 100 : 100'000);
  const std::string whole = std::to_string(tenths / 10);
  return texts.get(count < 1'000'000 ? "number.thousands" : "number.millions",
                   {{"number", tenths < 1000 ? decimal_text(texts, whole, std::to_string(tenths % 10)) : whole}});
}

std::string percent_text(const settings::Translations& texts, double share) {
  if (share > 0 && share < 0.005) return texts.get("common.percent", {{"number", "<1"}});
  return texts.get("common.percent", {{"number", std::min(std::lround(share * 100), share < 1 ? 99L : 100L)}});
}

std::string rate_text(const settings::Translations& texts, std::optional<double> rate) {
  if (!rate) return "–";
  const long long hundredths = std::llround(*rate * 100);
  if (hundredths >= 100'000) return texts.number(hundredths / 100);
  return decimal_text(texts, std::to_string(hundredths / 100), two_digits(hundredths % 100));
}

std::string efficiency_text(const settings::Translations& texts, std::optional<double> share) {
  return share ? texts.get("common.percent", {{"number", std::llround(*share * 100)}}) : "–";
}

std::string day_text(const settings::Translations& texts, int date) {
  return texts.get("date.day", {{"year", std::to_string(date / 10'000)},
                                {"month", two_digits(date / 100 % 100)},
                                {"day", two_digits(date % 100)}});
}

std::string local_time_text(const settings::Translations& texts, std::chrono::system_clock::time_point time) {
  const std::tm local = fmt::localtime(std::chrono::system_clock::to_time_t(time));
  const int date = (local.tm_year + 1900) * 10'000 + (local.tm_mon + 1) * 100 + local.tm_mday;
  return texts.get("date.moment", {{"date", day_text(texts, date)}, {"time", fmt::format("{:%H:%M}", local)}});
}

}  // namespace isosweep::screens
