#include "core/sync/public_island.hpp"

#include <algorithm>
#include <chrono>
#include <string>

#include "common/game/island.hpp"

namespace isosweep::sync {
namespace {

const proto::PlayerInfo& entry_in(const Roster& roster, PlayerId player) {
  static const proto::PlayerInfo unknown;
  const auto found = roster.find(player);
  return found == roster.end() ? unknown : found->second;
}

}  // namespace

proto::SiteInfo PublicIsland::site(const Site& place) const {
  const game::Island& island = *view.island();
  const game::Monument* monument = game::monument_at(island, place.sector);
  proto::SiteInfo info{place.sector,
                       place.kind,
                       monument ? monument->name : place.name,
                       view.summary(place.sector).cleared,
                       island.goal == place.sector,
                       monument != nullptr};
  if (!info.cleared || place.kind != SiteKind::ruin) return info;
  // A bot leaves the naming to the first person who comes.
  const PlayerId finisher = view.sector(place.sector).finished_by;
  info.namer = monument ? monument->player : entry_in(roster, finisher).bot ? nobody : finisher;
  return info;
}

std::vector<proto::SiteInfo> PublicIsland::sites_in(TileRect sectors) const {
  std::vector<proto::SiteInfo> all;
  for (const Site& place : view.landscape().sites_in(sectors)) all.push_back(site(place));
  return all;
}

std::vector<proto::SiteInfo> PublicIsland::monuments() const {
  std::vector<proto::SiteInfo> all;
  for (const game::Monument& monument : view.island()->monuments) {
    if (const Site* place = view.landscape().site(monument.sector)) all.push_back(site(*place));
  }
  return all;
}

std::optional<proto::Village> PublicIsland::village(TilePos sector) const {
  const game::Sector& cleared = view.sector(sector);
  if (!cleared.cleared_at || cleared.shares.empty()) return std::nullopt;
  proto::Village built{sector, {}, cleared.finished_by, entry_in(roster, cleared.finished_by).name};
  for (const game::Share share : cleared.shares) built.crew.push_back(share.player);
  return built;
}

proto::PinInfo PublicIsland::pin(const game::Pin& placed) const {
  return {placed.player, placed.tile, placed.text, entry_in(roster, placed.player).name};
}

std::vector<proto::PinInfo> PublicIsland::pins() const {
  std::vector<proto::PinInfo> all;
  for (const game::Pin& placed : view.island()->pins) all.push_back(pin(placed));
  return all;
}

std::vector<proto::MineHit> PublicIsland::stranded(game::TimePoint now) const {
  std::vector<proto::MineHit> hits;
  for (const PlayerTile crater : view.island()->stranded) {
    const proto::MineHit hit = hit_event(view.rules(), view.player(crater.player), crater.tile, now);
    if (hit.help_in_ms) hits.push_back(hit);
  }
  return hits;
}

proto::MineHit hit_event(const Rules& rules, const game::Player& hitter, TilePos crater, game::TimePoint now) {
  const auto until = [now](game::TimePoint then) { return static_cast<int>((std::max(then, now) - now).count()); };
  proto::MineHit hit{hitter.id, crater, until(hitter.frozen_until)};
  if (rules.is_island() && until(hitter.helpless_until) < hit.frozen_ms) hit.help_in_ms = until(hitter.helpless_until);
  return hit;
}

}  // namespace isosweep::sync
