#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace isosweep {

// A sentence that says why no such board can exist, or nothing if it can.
std::optional<std::string> board_problem(std::int64_t width, std::int64_t height, std::int64_t mines);

}  // namespace isosweep
