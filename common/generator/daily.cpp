#include "common/generator/daily.hpp"

#include <algorithm>

#include "common/text/number.hpp"

namespace isosweep::solver {
namespace {

struct DailyBoard {
  BoardSize size;
  int mines = 0;
  Logic logic = Logic::normal;
};

constexpr std::array<DailyBoard, 7> week_from_monday{{
    {{12, 12}, 20, Logic::easy},
    {{16, 16}, 40, Logic::easy},
    {{16, 16}, 48, Logic::normal},
    {{24, 16}, 76, Logic::normal},
    {{24, 16}, 78, Logic::hard},
    {{30, 16}, 99, Logic::hard},
    {{30, 20}, 135, Logic::hard},
}};

}  // namespace

BoardRequest daily_request(std::chrono::sys_days day) {
  const auto& [size, mines, logic] = week_from_monday[std::chrono::weekday(day).iso_encoding() - 1];
  Seed seed = seed_from_number(static_cast<std::uint64_t>(day.time_since_epoch().count()));
  // No number's seed has these bytes, so no other board is a daily one by accident.
  constexpr std::string_view mark = "daily";
  std::copy(mark.begin(), mark.end(), seed.end() - mark.size());
  return {size, mines, {size.width / 2, size.height / 2}, true, seed, logic};
}

std::optional<std::chrono::sys_days> parse_date(std::string_view text) {
  if (text.size() != 10 || text[4] != '-' || text[7] != '-') return std::nullopt;
  const auto year = parse_integer_between(text.substr(0, 4), 1970, 9999);
  const auto month = parse_integer<unsigned>(text.substr(5, 2));
  const auto day = parse_integer<unsigned>(text.substr(8, 2));
  if (!year || !month || !day) return std::nullopt;
  const std::chrono::year_month_day date{std::chrono::year(*year), std::chrono::month(*month), std::chrono::day(*day)};
  if (!date.ok()) return std::nullopt;
  return date;
}

}  // namespace isosweep::solver
