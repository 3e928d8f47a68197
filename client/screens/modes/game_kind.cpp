#include "client/screens/modes/game_kind.hpp"

#include "common/board/logic_limits.hpp"

namespace isosweep::screens {
namespace {

std::string obstacle_text(const Context& context, const BoardChoice& board, Logic logic) {
  const auto obstacle = board.size ? logic_obstacle(*board.size, board.mines, logic) : std::nullopt;
  if (!obstacle) return {};
  switch (*obstacle) {
    case LogicObstacle::too_narrow:
      return context.tr(logic == Logic::hard ? "level.hard.too_narrow" : "level.too_narrow",
                        {{"least", least_logic_side(*board.size, logic)}});
    case LogicObstacle::too_small:
      return context.tr("level.hard.too_small", {{"least", min_hard_tiles}});
    case LogicObstacle::too_large:
      return context.tr("level.hard.too_large", {{"most", max_hard_tiles}});
    case LogicObstacle::too_few_mines:
      return context.tr("level.hard.too_few_mines", {{"least", fewest_hard_mines(*board.size)}});
    case LogicObstacle::too_many_mines:
      break;
  }
  return context.tr("level.too_many_mines", {{"most", most_no_guess_mines(*board.size)}});
}

}  // namespace

bool is_no_guess(GameKind kind, const BoardChoice& board) {
  if (kind.daily || traits_of(kind.mode).reach) return true;
  if (board.file || kind.guesses == Guesses::allowed) return false;
  return kind.guesses == Guesses::never || !board.size || !logic_obstacle(*board.size, board.mines, Logic::normal);
}

std::string mode_problem(const Context& context, GameKind kind, const BoardChoice& board) {
  const ModeTraits& traits = traits_of(kind.mode);
  const auto say = [&](const char* what, settings::Arguments arguments = {}) {
    return context.tr("mode." + std::string(traits.name) + what, arguments);
  };
  if (traits.reach) {
    if (kind.daily) return say(".no_daily");
    if (board.file) return say(".no_file");
    const std::string obstacle = obstacle_text(context, board, Logic::normal);
    return obstacle.empty() ? "" : say(".no_guess") + ' ' + obstacle;
  }
  if (kind.daily) return {};
  if (board.size && board.size->tiles() > traits.max_tiles) return say(".too_large", {{"most", traits.max_tiles}});
  return board.unlimited_lives && !traits.unlimited_lives ? say(".lives") : "";
}

std::string level_problem(const Context& context, GameKind kind, const BoardChoice& board) {
  return kind.daily || !is_no_guess(kind, board) ? "" : obstacle_text(context, board, kind.logic);
}

std::string kind_problem(const Context& context, GameKind kind, const BoardChoice& board) {
  const std::string problem = mode_problem(context, kind, board);
  return problem.empty() ? level_problem(context, kind, board) : problem;
}

}  // namespace isosweep::screens
