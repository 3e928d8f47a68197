#include "client/world/island.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "client/world/replica.hpp"
#include "client/world/sectors.hpp"
#include "client/world/tiles.hpp"

namespace isosweep::world {
namespace {

// Four times what the largest view has. The server sends them again when the view returns.
constexpr std::size_t max_places_kept = 4096;

template <typename Entry>
const Entry* entry_at(const std::map<TilePos, Entry>& entries, TilePos sector) {
  const auto found = entries.find(sector);
  return found == entries.end() ? nullptr : &found->second;
}

void forget_far_places(auto& entries, const ecs::World& world) {
  if (entries.size() <= max_places_kept) return;
  const TileRect near = world.resource<Tiles>().view.grown(2 * proto::site_horizon * sector_side);
  std::erase_if(entries, [&](const auto& entry) {
    return !near.contains({entry.first.x * sector_side, entry.first.y * sector_side}) &&
           entry.first != world.resource<Island>().goal;
  });
}

}  // namespace

const proto::SiteInfo* Island::site(TilePos sector) const { return entry_at(sites, sector); }

const proto::Village* Island::village(TilePos sector) const { return entry_at(villages, sector); }

const proto::PinInfo* Island::pin(TilePos tile) const {
  const auto found = std::find_if(pins.begin(), pins.end(), [tile](const auto& entry) { return entry.tile == tile; });
  return found == pins.end() ? nullptr : &*found;
}

void apply_island(ecs::World& world, const proto::Update& update) {
  if (update.sites.empty() && update.villages.empty() && !update.pins) return;
  auto& island = world.resource<Island>();
  const BoardSize board = world.resource<Game>().info.size();
  const TileRect sectors = block_grid(board, sector_side);
  for (const proto::SiteInfo& site : update.sites) {
    if (!sectors.contains(site.sector)) continue;
    island.sites[site.sector] = site;
    if (site.goal) island.goal = site.sector;
    if (!site.goal && island.goal == site.sector) island.goal.reset();
  }
  for (const proto::Village& village : update.villages) {
    if (sectors.contains(village.sector)) island.villages[village.sector] = village;
  }
  forget_far_places(island.sites, world);
  forget_far_places(island.villages, world);
  if (update.pins) island.pins = *update.pins;
  std::erase_if(island.pins, [board](const proto::PinInfo& pin) { return !board.contains(pin.tile); });
  for (const auto part : {&Revisions::island, &Revisions::marks}) world.resource<Revisions>().advance(part);
}

TileRect tiles_of_sector(BoardSize board, TilePos sector) {
  return intersection({sector.x * sector_side, sector.y * sector_side, sector_side, sector_side}, board.rect());
}

TilePos middle_of_sector(BoardSize board, TilePos sector) {
  const TileRect tiles = tiles_of_sector(board, sector);
  return {tiles.x + tiles.width / 2, tiles.y + tiles.height / 2};
}

int covered_tiles_in(const Replica& replica, TilePos sector) {
  const VisibleArea cells = replica.area(tiles_of_sector(replica.game().size(), sector));
  int count = 0;
  for_each_tile(cells.rect(), [&](TilePos tile) { count += cells[tile] == Cell::covered ? 1 : 0; });
  return count;
}

std::vector<TilePos> nearly_cleared_sectors(const Replica& replica, TilePos from, std::size_t limit) {
  constexpr int horizon = 32;
  constexpr int three_quarters = 7;
  const BoardSize board = replica.game().size();
  const TileRect window = intersection(rect_of({from.x / sector_side, from.y / sector_side}).grown(horizon),
                                       block_grid(board, sector_side));
  const std::vector<std::uint8_t> progress = replica.overview({sector_side, window});
  const Sectors sectors(replica.entities(), false);
  std::vector<TilePos> found;
  for_each_tile(window, [&](TilePos sector) {
    const TilePos middle = middle_of_sector(board, sector);
    if (progress[window.index(sector)] >= three_quarters && sectors.is_known(middle) && !sectors.at(middle).cleared)
      found.push_back(sector);
  });
  const auto distance = [&](TilePos sector) {
    const TilePos middle = middle_of_sector(board, sector);
    return std::pair(std::hypot(middle.x - from.x, middle.y - from.y), sector);
  };
  std::sort(found.begin(), found.end(), [&](TilePos a, TilePos b) { return distance(a) < distance(b); });
  found.resize(std::min(found.size(), limit));
  return found;
}

}  // namespace isosweep::world
