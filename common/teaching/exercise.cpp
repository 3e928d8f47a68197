#include "common/teaching/exercise.hpp"

#include <algorithm>

#include "common/teaching/pattern.hpp"

namespace isosweep::teaching {

Exercise::Exercise(const Lesson& lesson, const DrillPlan& plan, Drill drill)
    : drill_(std::move(drill)),
      total_counts_(lesson.total),
      by_chord_(plan.gesture == "chord"),
      by_guess_(lesson.needs.contains(kind_tag(HintReason::best_odds))) {}

std::optional<Mistake> Exercise::play(game::Action action, TilePos tile) {
  if (action == game::Action::chord) return chord(tile);
  if (action == game::Action::unflag) return Mistake{"right_flag"};
  std::optional<Argument> argument = argue_about(drill_.position(total_counts_), tile);
  if (!argument) return std::nullopt;
  const bool opens = action == game::Action::reveal;
  const HintAdvice advice = argument->hint.advice;
  if (by_guess_ && opens) {
    if (std::find(drill_.targets.begin(), drill_.targets.end(), tile) == drill_.targets.end())
      return Mistake{"risky", argument};
    drill_.targets.clear();
  } else if (advice == HintAdvice::guess) {
    return Mistake{"unproved"};
  } else if (opens != (advice == HintAdvice::safe)) {
    return Mistake{opens ? "mine" : "safe", argument};
  } else if (opens && by_chord_) {
    return Mistake{"no_chord"};
  }
  drill_.settle(tile);
  return std::nullopt;
}

std::optional<Mistake> Exercise::chord(TilePos number) {
  const std::vector<TilePos> covered = unknowns_around(drill_.position(false).area, number);
  if (std::any_of(covered.begin(), covered.end(), [&](TilePos tile) { return drill_.layout.is_mine(tile); }))
    return Mistake{"early_chord"};
  if (by_chord_ && covered.size() < drill_.targets.size()) return Mistake{"small_chord"};
  if (by_chord_) drill_.targets.clear();
  for (const TilePos tile : covered) drill_.settle(tile);
  return std::nullopt;
}

std::optional<Argument> Exercise::help() const {
  std::optional<Argument> best;
  const auto effort = [](const Argument& argument) {
    return std::pair(argument.hint.reason, argument.steps.size() + argument.known.size());
  };
  for (const TilePos tile : drill_.targets) {
    std::optional<Argument> argument = argue_about(drill_.position(total_counts_), tile);
    if (argument && (!best || effort(*argument) < effort(*best))) best = std::move(argument);
  }
  return best;
}

int Exercise::left() const {
  const auto covered = std::count_if(drill_.targets.begin(), drill_.targets.end(),
                                     [&](TilePos tile) { return drill_.area[tile] == Cell::covered; });
  return static_cast<int>(by_chord_ || by_guess_ ? std::min<std::ptrdiff_t>(covered, 1) : covered);
}

}  // namespace isosweep::teaching
