#include "core/modes/lanterns/lantern_hints.hpp"

#include <utility>
#include <vector>

#include "core/runtime/refusals.hpp"

namespace isosweep::core {
namespace {

// A guess, where nothing is certain.
std::optional<proto::HintGiven> hint_from_own_numbers(const solver::Position& seen, TilePos near) {
  const auto proved = solver::find_hint(seen, near);
  if (proved && proved->advice != HintAdvice::guess) return hint_event(*proved);
  const auto trusted = solver::find_hint(solver::trusting_flags(seen), near);
  if (!trusted) return proved ? std::optional(hint_event(*proved)) : std::nullopt;
  proto::HintGiven hint = hint_event(*trusted);
  hint.trusts_flags = true;
  hint.text += " This takes the flags to be right.";
  return hint;
}

}  // namespace

HintSearch lantern_hint_search(game::PublicView view, PlayerId asker, TilePos near) {
  const auto seen_by = [view](PlayerId player) {
    return solver::Position{view.rules().size, view.rules().mines, view.area(view.rules().size.rect(), player)};
  };
  std::vector<std::pair<PlayerId, solver::Position>> teammates;
  for (const auto& [player, away] : view.table()->places) {
    if (player != nobody && player != asker) teammates.emplace_back(player, seen_by(player));
  }
  return [own = seen_by(asker), teammates = std::move(teammates), near]() -> HintOutcome {
    const auto hint = hint_from_own_numbers(own, near);
    if (hint && (hint->advice != HintAdvice::guess || !own.area.has_lantern_in_play()))
      return Advice{hint->tile, *hint};
    for (const auto& [player, seen] : teammates) {
      const auto theirs = hint_from_own_numbers(seen, near);
      if (theirs && theirs->advice != HintAdvice::guess) return Advice{near, proto::TeammateHint{player}};
    }
    return refusals::not_allowed(proto::Reason::nobody_can_move,
                                 "Nobody can move alone. Show a number, or ask for one.");
  };
}

}  // namespace isosweep::core
