#pragma once

#include <map>
#include <vector>

#include "common/board/landscape.hpp"
#include "common/ecs/world.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::world {

class Replica;

// What the replica knows of an expedition besides its tiles. Places are sectors.
struct Island {
  Landscape landscape{};
  std::map<TilePos, proto::SiteInfo> sites{};
  std::map<TilePos, proto::Village> villages{};
  std::vector<proto::PinInfo> pins{};
  std::optional<TilePos> goal{};

  // Each is null if there is none.
  [[nodiscard]] const proto::SiteInfo* site(TilePos sector) const;
  [[nodiscard]] const proto::Village* village(TilePos sector) const;
  [[nodiscard]] const proto::PinInfo* pin(TilePos tile) const;
};

void apply_island(ecs::World& world, const proto::Update& update);

// The sector's tiles on the board, and the one in their middle.
TileRect tiles_of_sector(BoardSize board, TilePos sector);
TilePos middle_of_sector(BoardSize board, TilePos sector);

// Those that are neither open nor flagged.
int covered_tiles_in(const Replica& replica, TilePos sector);

// The sectors that are three quarters done but not cleared, nearest first, as far as the overview tells.
std::vector<TilePos> nearly_cleared_sectors(const Replica& replica, TilePos from, std::size_t limit);

}  // namespace isosweep::world
