#include "common/board/landscape.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>

namespace isosweep {
namespace {

constexpr int least_tract_side = 12;
constexpr int sectors_per_site = 10;
// Where each region but the meadows begins, in percent of a tract's sectors from the lowest.
constexpr std::array region_thresholds{22, 42, 66, 84};

// From 0 to 65,535.
int mixed(int number, TilePos place, int purpose) {
  auto bits = static_cast<std::uint32_t>(number);
  for (const int part : {place.x, place.y, purpose}) {
    bits = (bits ^ bits >> 16U) * 0x7feb352dU + static_cast<std::uint32_t>(part);
    bits = (bits ^ bits >> 15U) * 0x846ca68bU;
  }
  return static_cast<int>(bits >> 16U);
}

// Such numbers on a lattice, and slopes between them.
int rolling(int number, TilePos sector, int spacing) {
  const TilePos at{sector.x + mixed(number, {}, -spacing) % spacing,
                   sector.y + mixed(number, {1, 0}, -spacing) % spacing};
  int sum = 0;
  for_each_tile({at.x / spacing, at.y / spacing, 2, 2}, [&](TilePos corner) {
    sum += mixed(number, corner, spacing) * (spacing - std::abs(at.x - corner.x * spacing)) *
           (spacing - std::abs(at.y - corner.y * spacing));
  });
  return sum / (spacing * spacing);
}

int steps_between(TilePos a, TilePos b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }
int tracts_along(int sectors) { return std::max(1, sectors / least_tract_side); }
int first_of_tract(int tract, int sectors) {
  return (tract * sectors + tracts_along(sectors) - 1) / tracts_along(sectors);
}

// Successive places in a tract get different names.
std::string place_name(int first, int place) {
  constexpr std::array<std::string_view, 24> stems{
      "Alder", "Amber", "Ash",  "Bram", "Cinder", "Clover", "Dun",   "Elder", "Fern", "Gull",  "Hare", "Hazel",
      "Ivy",   "Kite",  "Lark", "Mist", "Otter",  "Pine",   "Raven", "Salt",  "Stag", "Thorn", "Wil",  "Wren"};
  constexpr std::array<std::string_view, 17> endings{"bank", "by",   "combe", "dale", "fell", "ford",
                                                     "gate", "holm", "mere",  "moor", "ness", "ridge",
                                                     "stow", "tor",  "vale",  "wick", "wood"};
  const auto index = static_cast<std::size_t>(first) + std::size_t{7} * static_cast<std::size_t>(place);
  return std::string(stems[index % stems.size()]).append(endings[index % endings.size()]);
}

}  // namespace

Landscape::Landscape(BoardSize size, int number)
    : size_(size),
      sectors_(block_grid(size, sector_side)),
      landing_{size.width / 2 / sector_side, size.height / 2 / sector_side},
      number_(sectors_.area() >= fewest_sectors_with_regions ? number : 0) {}

Region Landscape::region(TilePos sector) const {
  if (!has_regions()) return Region::meadow;
  sector = {std::clamp(sector.x, 0, sectors_.width - 1), std::clamp(sector.y, 0, sectors_.height - 1)};
  const Tract& tract = tract_at(tract_of(sector));
  return tract.regions[tract.sectors.index(sector)];
}

const Site* Landscape::site(TilePos sector) const {
  if (!has_regions() || !sectors_.contains(sector)) return nullptr;
  for (const Site& candidate : sites_of(tract_at(tract_of(sector)))) {
    if (candidate.sector == sector) return &candidate;
  }
  return nullptr;
}

std::vector<Site> Landscape::sites_in(TileRect sectors) const {
  std::vector<Site> found;
  sectors = intersection(sectors, sectors_);
  if (!has_regions() || sectors.empty()) return found;
  const TileRect tracts = bounding(rect_of(tract_of({sectors.x, sectors.y})),
                                   rect_of(tract_of({sectors.right() - 1, sectors.bottom() - 1})));
  for_each_tile(tracts, [&](TilePos place) {
    for (const Site& candidate : sites_of(tract_at(place))) {
      if (sectors.contains(candidate.sector)) found.push_back(candidate);
    }
  });
  return found;
}

TilePos Landscape::tract_of(TilePos sector) const {
  return {sector.x * tracts_along(sectors_.width) / sectors_.width,
          sector.y * tracts_along(sectors_.height) / sectors_.height};
}

bool Landscape::is_sliver(TilePos sector) const {
  return std::min(size_.width - sector.x * sector_side, size_.height - sector.y * sector_side) < sector_side / 2;
}

// The land rises away from the landing, and no sliver is high enough for a ruin.
int Landscape::height(TilePos sector) const {
  constexpr int range = 1 << 16;
  if (sector == landing_) return -100 * range;
  return 3 * rolling(number_, sector, 4) + rolling(number_, sector, 2) +
         std::min(steps_between(sector, landing_), 3) * range / 3 - (is_sliver(sector) ? 10 * range : 0);
}

Landscape::Tract& Landscape::tract_at(TilePos place) const {
  if (const auto known = tracts_.find(place); known != tracts_.end()) return known->second;
  const TilePos first{first_of_tract(place.x, sectors_.width), first_of_tract(place.y, sectors_.height)};
  Tract tract{{first.x, first.y, first_of_tract(place.x + 1, sectors_.width) - first.x,
               first_of_tract(place.y + 1, sectors_.height) - first.y}};
  std::vector<std::pair<int, std::size_t>> by_height;
  for_each_tile(tract.sectors, [&](TilePos sector) { by_height.emplace_back(height(sector), by_height.size()); });
  std::sort(by_height.begin(), by_height.end());
  tract.regions.resize(by_height.size());
  for (int rank = 0; const auto& entry : by_height) {
    const int percent = 100 * rank++ / tract.sectors.area();
    tract.regions[entry.second] = static_cast<Region>(
        std::upper_bound(region_thresholds.begin(), region_thresholds.end(), percent) - region_thresholds.begin());
  }
  return tracts_[place] = std::move(tract);
}

// Ruins have the mountains to themselves. Sites keep apart, one of each kind is within an evening of the landing, and
// other lighthouses stand on the coast where there is one.
const std::vector<Site>& Landscape::sites_of(Tract& tract) const {
  if (!tract.sites.empty()) return tract.sites;
  constexpr std::array kinds{SiteKind::ruin, SiteKind::camp, SiteKind::lighthouse};
  constexpr int far_enough = 2;
  const int count = std::max<int>(kinds.size(), (tract.sectors.area() + sectors_per_site / 2) / sectors_per_site);
  std::vector<int> room(tract.regions.size(), far_enough);
  std::vector<Site> sites;
  for (int place = 0; place < count; ++place) {
    const SiteKind kind = kinds[static_cast<std::size_t>(place) % kinds.size()];
    const bool near_landing = place < std::ssize(kinds) && tract.sectors.contains(landing_);
    std::optional<std::tuple<bool, int, int, int, TilePos>> best;
    for_each_tile(tract.sectors, [&](TilePos sector) {
      const std::size_t index = tract.sectors.index(sector);
      if (sector == landing_ || room[index] == 0) return;
      if ((tract.regions[index] == Region::mountains) != (kind == SiteKind::ruin)) return;
      const bool coastal = kind == SiteKind::lighthouse && !sectors_.grown(-1).contains(sector);
      const int liking = near_landing ? -std::max(steps_between(sector, landing_), 2) : (coastal ? 1 : 0);
      const std::tuple merit(!is_sliver(sector), room[index], liking, mixed(number_, sector, 100 + place), sector);
      if (!best || merit > *best) best = merit;
    });
    const TilePos chosen = std::get<TilePos>(best.value());
    sites.push_back({chosen, kind, place_name(mixed(number_, {tract.sectors.x, tract.sectors.y}, 99), place)});
    for_each_tile(intersection(rect_of(chosen).grown(far_enough), tract.sectors), [&](TilePos sector) {
      int& free = room[tract.sectors.index(sector)];
      free = std::min(free, steps_between(sector, chosen));
    });
  }
  return tract.sites = std::move(sites);
}

}  // namespace isosweep
