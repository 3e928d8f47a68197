#pragma once

#include <chrono>
#include <optional>
#include <string_view>

#include "common/generator/generate.hpp"

namespace isosweep::solver {

// The request that gives a UTC day's board. That board is a promise: no later version may change it.
BoardRequest daily_request(std::chrono::sys_days day);

// A real date as YYYY-MM-DD, from 1970 to 9999.
std::optional<std::chrono::sys_days> parse_date(std::string_view text);

}  // namespace isosweep::solver
