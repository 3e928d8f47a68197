#include "common/board/board_limits.hpp"

#include "common/board/geometry.hpp"

namespace isosweep {

std::optional<std::string> board_problem(std::int64_t width, std::int64_t height, std::int64_t mines) {
  using std::to_string;
  const std::string sides = "A board is 1 to " + to_string(max_board_side) + " tiles ";
  if (width < 1 || width > max_board_side) return sides + "wide; you asked for a width of " + to_string(width) + ".";
  if (height < 1 || height > max_board_side) {
    return sides + "high; you asked for a height of " + to_string(height) + ".";
  }
  if (mines < 0) return "A board cannot have fewer than 0 mines; you asked for " + to_string(mines) + ".";
  if (mines >= width * height) {
    return "A " + to_string(width) + "x" + to_string(height) + " board holds at most " + to_string(width * height - 1) +
           " mines; you asked for " + to_string(mines) + ".";
  }
  return std::nullopt;
}

}  // namespace isosweep
