#include "core/sync/island_feed.hpp"

#include <set>
#include <utility>

#include "common/game/sectors.hpp"
#include "proto/limits.hpp"

namespace isosweep::sync {

IslandFeed::Lacking IslandFeed::take_lacking(const PublicIsland& island, TileRect view,
                                             std::span<const TilePos> cleared) {
  const Rules& rules = island.view.rules();
  if (!rules.traits().sectors) return {};
  Lacking lacking;
  const Landscape& landscape = island.view.landscape();
  const TileRect all = game::sector_grid(rules.size).rect();
  const TileRect seen = game::sectors_holding(intersection(view, rules.size.rect()));
  const TileRect near = all.area() <= proto::most_sectors_sent_whole ? all
                        : seen.empty()                               ? seen
                                       : intersection(seen.grown(proto::site_horizon), all);

  std::set<TilePos> sites;
  const game::SharedIsland& state = island.view.island();
  if (known_ != state || !has_pins_) {
    const game::SharedIsland before = std::exchange(known_, state);
    if (!std::exchange(has_pins_, true) || before->pins != state->pins) lacking.pins = island.pins();
    if (before && before->monuments != state->monuments) sites_ = {};
    // The goal is everyone's, however far away.
    for (const auto& goal : {before ? before->goal : std::nullopt, state->goal}) {
      if (goal && (sites_.empty() || !before || before->goal != state->goal)) sites.insert(*goal);
    }
  }

  const auto add_village = [&](TilePos sector) {
    if (auto village = island.village(sector)) lacking.villages.push_back(std::move(*village));
  };
  for (const TilePos sector : cleared) {
    if (sites_.contains(sector)) sites.insert(sector);
    if (villages_.contains(sector) && seen.contains(sector)) add_village(sector);
  }
  if (const TileRect before = std::exchange(villages_, seen); before != seen) {
    for_each_tile(seen, [&](TilePos sector) {
      if (!before.contains(sector)) add_village(sector);
    });
  }
  if (const TileRect before = std::exchange(sites_, near); before != near) {
    for (const Site& site : landscape.sites_in(near)) {
      if (!before.contains(site.sector)) sites.insert(site.sector);
    }
  }
  for (const TilePos sector : sites) {
    if (const Site* site = landscape.site(sector)) lacking.sites.push_back(island.site(*site));
  }
  return lacking;
}

}  // namespace isosweep::sync
