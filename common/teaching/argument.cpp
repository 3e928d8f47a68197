#include "common/teaching/argument.hpp"

#include <algorithm>
#include <array>

#include "common/teaching/pattern.hpp"

namespace isosweep::teaching {
namespace {

std::vector<ArgumentStep> steps_of_refutation(const solver::Hint& hint, const std::vector<TilePos>& numbers) {
  using Kind = Consequence::Kind;
  constexpr std::array claims{"would_be_full", "would_need_all", "too_many", "too_few", "crowds", "starves"};
  const auto index_of = [&](TilePos number) {
    return static_cast<std::size_t>(std::find(numbers.begin(), numbers.end(), number) - numbers.begin());
  };
  const bool is_mine = hint.advice == HintAdvice::mine;
  ArgumentStep step{.claim = is_mine ? "suppose_safe" : "suppose_mine",
                    .other = index_of(hint.refutation.back().number)};
  (is_mine ? step.safe : step.mines).push_back(hint.tile);
  std::vector<ArgumentStep> steps{step};
  for (const auto& [number, kind, tiles] : hint.refutation) {
    step.claim = claims.at(static_cast<std::size_t>(kind));
    step.number = index_of(number);
    auto& marked = kind == Kind::satisfied ? step.safe : kind == Kind::needs_all ? step.mines : step.shared;
    marked.insert(marked.end(), tiles.begin(), tiles.end());
    steps.push_back(step);
  }
  return steps;
}

ArgumentStep only_step(const VisibleArea& area, const solver::Hint& hint, const std::vector<TilePos>& numbers) {
  if (hint.advice == HintAdvice::guess) return {hint.exact ? "odds" : "estimate"};
  ArgumentStep step{kind_tag(hint.reason) + (hint.advice == HintAdvice::mine ? ".mine" : ".safe"), 0, 1};
  if (hint.reason != HintReason::overlap || numbers.size() < 2) return step;
  step.shared = unknowns_shared(area, numbers[0], numbers[1]);
  std::erase_if(step.shared, [&](TilePos tile) {
    return (area[tile] == Cell::flagged && hint.proof.size() > 2) ||
           std::find(hint.unflagged.begin(), hint.unflagged.end(), tile) != hint.unflagged.end();
  });
  return step;
}

}  // namespace

Argument argument_of(const VisibleArea& area, solver::Hint hint) {
  Argument argument{.numbers = numbers_argued_from(hint), .lesson = lesson_for(tags_of(area, hint))};
  argument.steps = hint.refutation.empty() ? std::vector{only_step(area, hint, argument.numbers)}
                                           : steps_of_refutation(hint, argument.numbers);
  for (const TilePos mine : hint.unflagged) {
    const auto touches = [mine](TilePos number) { return rect_of(number).grown(1).contains(mine); };
    if (std::any_of(argument.numbers.begin(), argument.numbers.end(), touches)) argument.known.push_back(mine);
  }
  argument.hint = std::move(hint);
  return argument;
}

std::optional<Argument> argue_about(const solver::Position& position, TilePos tile) {
  auto hint = solver::explain_tile(position, tile);
  if (!hint) return std::nullopt;
  return argument_of(position.area, std::move(*hint));
}

}  // namespace isosweep::teaching
