#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/sync/public_island.hpp"

namespace isosweep::sync {

// Keeps one client's copy of an expedition's sites, villages and pins current.
class IslandFeed {
 public:
  // Adds all that the client lacks. `cleared` are the sectors that have been cleared since the last round.
  void serve(auto& update, const PublicIsland& island, TileRect view, std::span<const TilePos> cleared) {
    Lacking parts = take_lacking(island, view, cleared);
    update.sites = std::move(parts.sites);
    update.villages = std::move(parts.villages);
    update.pins = std::move(parts.pins);
  }
  // Sends them all again.
  void invalidate() {
    sites_ = villages_ = {};
    has_pins_ = false;
  }

 private:
  struct Lacking {
    std::vector<proto::SiteInfo> sites{};
    std::vector<proto::Village> villages{};
    std::optional<std::vector<proto::PinInfo>> pins{};
  };

  Lacking take_lacking(const PublicIsland& island, TileRect view, std::span<const TilePos> cleared);

  game::SharedIsland known_;
  // The sectors for which the client's copy is current.
  TileRect sites_;
  TileRect villages_;
  bool has_pins_ = false;
};

}  // namespace isosweep::sync
