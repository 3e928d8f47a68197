#include "common/board/logic_limits.hpp"

#include <algorithm>

namespace isosweep {

int most_no_guess_mines(BoardSize size) {
  if (size.tiles() <= 1024) return (size.tiles() - 9) / 2;
  // On larger boards, more mines than this wall off whole areas; and a strip is easily walled across.
  const int across = std::min(size.width, size.height);
  const bool strip = size.tiles() > 16 * across * across;
  return strip ? size.tiles() / 4 : size.tiles() * 2 / 5;
}

std::optional<LogicObstacle> logic_obstacle(BoardSize size, int mines, Logic logic) {
  const bool hard = logic == Logic::hard;
  if (mines == 0 && !hard) return std::nullopt;
  if (hard && size.tiles() > max_hard_tiles) return LogicObstacle::too_large;
  if (hard && size.tiles() < min_hard_tiles) return LogicObstacle::too_small;
  if (std::min(size.width, size.height) < least_logic_side(size, logic)) return LogicObstacle::too_narrow;
  if (hard && mines < fewest_hard_mines(size)) return LogicObstacle::too_few_mines;
  if (mines > most_no_guess_mines(size)) return LogicObstacle::too_many_mines;
  return std::nullopt;
}

std::optional<std::string> logic_problem(BoardSize size, int mines, Logic logic) {
  using std::to_string;
  const auto obstacle = logic_obstacle(size, mines, logic);
  if (!obstacle) return std::nullopt;
  const bool hard = logic == Logic::hard;
  const auto sentence = [&](const std::string& need) {
    return std::string(hard ? "A hard " : "A no-guess ") + to_string(size.width) + "x" + to_string(size.height) +
           " board cannot be made with " + to_string(mines) + (mines == 1 ? " mine" : " mines") + ". Ask for " + need +
           (hard ? ", or for normal logic." : ", or allow guesses.");
  };
  switch (*obstacle) {
    case LogicObstacle::too_narrow:
      return sentence("at least " + to_string(least_logic_side(size, logic)) + " tiles each way");
    case LogicObstacle::too_small:
      return sentence("at least " + to_string(min_hard_tiles) + " tiles");
    case LogicObstacle::too_large:
      static_assert(max_hard_tiles == 10'000);
      return sentence("at most 10,000 tiles");
    case LogicObstacle::too_few_mines:
      return sentence("at least " + to_string(fewest_hard_mines(size)) + " mines");
    case LogicObstacle::too_many_mines:
      break;
  }
  return sentence("at most " + to_string(most_no_guess_mines(size)) + " mines");
}

}  // namespace isosweep
