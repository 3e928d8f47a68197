#include "common/generator/regional.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "common/board/landscape.hpp"
#include "common/board/logic_limits.hpp"
#include "common/generator/uniform.hpp"

namespace isosweep::solver {
namespace {

// In percent of the board's density, in the order of Region.
constexpr std::array region_densities{72, 88, 100, 114, 130};

// On a crowded board the regions differ less, so that logic can still cross the mountains.
int densest_region(BoardSize size, int mines) {
  const std::int64_t room = std::int64_t{90} * most_no_guess_mines(size) / std::max(mines, 1);
  return static_cast<int>(std::clamp<std::int64_t>(room, 100, region_densities.back()));
}

}  // namespace

std::optional<MineLayout> scatter_by_region(const BoardRequest& request, TileRect clearing, RandomStream& random,
                                            const GenerationWatch& watch) {
  const Landscape landscape(request.size, request.landscape);
  const int densest = densest_region(request.size, request.mines);
  if (!landscape.has_regions() || densest == 100)
    return scatter_mines(request.size, request.mines, clearing, random, watch);

  const TileRect sectors = block_grid(request.size, sector_side);
  std::vector<std::uint8_t> densities;
  for_each_tile(sectors, [&](TilePos sector) {
    const int usual = region_densities[static_cast<std::size_t>(landscape.region(sector))];
    densities.push_back(
        static_cast<std::uint8_t>(100 + (usual - 100) * (densest - 100) / (region_densities.back() - 100)));
  });

  constexpr int draws_between_checks = 1 << 16;
  MineLayout layout(request.size);
  for (int draws = 1; layout.mines() != request.mines; ++draws) {
    const TilePos tile = random.tile_in(request.size.rect());
    const int density = densities[sectors.index({tile.x / sector_side, tile.y / sector_side})];
    if (random.below(densest) < density && !clearing.contains(tile)) layout.set(tile, true);
    if (draws % draws_between_checks == 0 && watch.interrupted()) return std::nullopt;
  }
  return layout;
}

}  // namespace isosweep::solver
