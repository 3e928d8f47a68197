#include "core/modes/expedition/island_refusals.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/game/island.hpp"
#include "common/game/sectors.hpp"
#include "core/runtime/refusals.hpp"
#include "proto/limits.hpp"

namespace isosweep::core {
namespace {

using proto::Reason;
using refusals::not_allowed;

std::optional<proto::Error> landing_refusal(game::PublicView view, TilePos sector) {
  if (view.island()->landings_left == 0)
    return not_allowed(Reason::no_landings, "The team has no landing left. Clearing a lighthouse gives one.");
  const game::SectorSummary summary = view.summary(sector);
  if (!summary.cleared && !summary.begun) return std::nullopt;
  return not_allowed(Reason::sector_touched, "A landing needs a sector in which no tile is open.");
}

std::optional<proto::Error> pin_refusal(const game::Island& island, const QueuedMove& move) {
  const bool places = move.command.action == game::Action::pin;
  if (const game::Pin* there = game::pin_at(island, move.command.tile)) {
    if (there->player == move.player.id || (move.by_host && !places)) return std::nullopt;
    return not_allowed(Reason::not_your_pin, "Someone else's pin is there. Only they or a host can remove it.");
  }
  const auto own = std::count_if(island.pins.begin(), island.pins.end(),
                                 [&](const game::Pin& pin) { return pin.player == move.player.id; });
  if (!places || (static_cast<std::size_t>(own) < proto::max_pins_each && island.pins.size() < game::max_pins))
    return std::nullopt;
  return not_allowed(Reason::too_many_pins,
                     fmt::format("A player has at most {} pins, and an island {}. Remove one first.",
                                 proto::max_pins_each, game::max_pins));
}

std::optional<proto::Error> naming_refusal(const sync::PublicGame& shown, const Site* site, const QueuedMove& move) {
  const proto::SiteInfo ruin = site ? shown.island().site(*site) : proto::SiteInfo{};
  if (ruin.kind != SiteKind::ruin || !ruin.cleared)
    return not_allowed(Reason::no_site, "No ruin has been cleared there.");
  const bool removes = move.command.text.empty();
  if (ruin.namer != nobody && ruin.namer != move.player.id && !(removes && move.by_host))
    return not_allowed(Reason::not_your_monument, "Only whoever finished a ruin can name it.");
  if (removes || ruin.named || shown.view.island()->monuments.size() < game::max_monuments) return std::nullopt;
  return not_allowed(Reason::too_many_monuments,
                     fmt::format("An island has at most {} named monuments.", game::max_monuments));
}

}  // namespace

std::optional<proto::Error> island_refusal(const sync::PublicGame& shown, const QueuedMove& move) {
  const game::PublicView view = shown.view;
  if (view.status().phase != Phase::playing) return not_allowed(Reason::not_in_progress, "This expedition is over.");
  const game::Action action = move.command.action;
  const TilePos sector = game::sector_of(move.command.tile);
  if (action == game::Action::land) return landing_refusal(view, sector);
  if (action == game::Action::pin || action == game::Action::unpin) return pin_refusal(*view.island(), move);
  const Site* site = view.landscape().site(sector);
  if (action == game::Action::name) return naming_refusal(shown, site, move);
  if (action == game::Action::no_goal || (site && !view.summary(sector).cleared)) return std::nullopt;
  return not_allowed(Reason::no_site, "Only a site that is still to be reached can be the goal.");
}

}  // namespace isosweep::core
