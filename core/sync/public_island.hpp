#pragma once

#include <optional>
#include <vector>

#include "common/game/public_view.hpp"
#include "core/sync/sector_map.hpp"
#include "proto/events.hpp"
#include "proto/island.hpp"

namespace isosweep::sync {

// An expedition's sites, villages, pins and craters, as parts of messages. It is made for the moment.
struct PublicIsland {
  [[nodiscard]] proto::SiteInfo site(const Site& place) const;
  [[nodiscard]] std::vector<proto::SiteInfo> sites_in(TileRect sectors) const;
  [[nodiscard]] std::vector<proto::SiteInfo> monuments() const;
  // Nothing unless players have cleared that sector.
  [[nodiscard]] std::optional<proto::Village> village(TilePos sector) const;
  [[nodiscard]] proto::PinInfo pin(const game::Pin& placed) const;
  [[nodiscard]] std::vector<proto::PinInfo> pins() const;
  // `now` is on the game's own clock.
  [[nodiscard]] std::vector<proto::MineHit> stranded(game::TimePoint now) const;

  game::PublicView view;
  const Roster& roster;
};

// `hitter` is as the hit has left them.
proto::MineHit hit_event(const Rules& rules, const game::Player& hitter, TilePos crater, game::TimePoint now);

}  // namespace isosweep::sync
