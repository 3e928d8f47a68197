#include <gtest/gtest.h>

#include <array>

#include "common/board/landscape.hpp"
#include "common/board/logic_limits.hpp"
#include "common/generator/deducer.hpp"
#include "common/generator/generate.hpp"

namespace isosweep::solver {
namespace {

MineLayout island_of(BoardSize size, int mines, int number) {
  const TilePos start{size.width / 2, size.height / 2};
  MineLayout layout = std::get<MineLayout>(generate(
      {size, mines, start, true, seed_from_number(static_cast<std::uint64_t>(number)), Logic::normal, number}, {}));
  EXPECT_EQ(layout.mines(), mines);
  Deducer deducer(layout);
  deducer.grant(start);
  deducer.deduce_until(size.tiles() - mines);
  EXPECT_EQ(deducer.revealed(), size.tiles() - mines) << "logic alone clears it";
  return layout;
}

TEST(Regions, GrowDenserFromMeadowsToMountains) {
  constexpr BoardSize size{200, 200};
  const MineLayout layout = island_of(size, 7200, 24);
  const Landscape landscape(size, 24);
  std::array<double, 5> mines{};
  std::array<double, 5> tiles{};
  for_each_tile(size.rect(), [&](TilePos tile) {
    const auto region = static_cast<std::size_t>(landscape.region({tile.x / sector_side, tile.y / sector_side}));
    mines.at(region) += layout.is_mine(tile) ? 1 : 0;
    ++tiles.at(region);
  });
  for (std::size_t region = 1; region < mines.size(); ++region)
    EXPECT_GT(mines.at(region) / tiles.at(region), 0.01 + mines.at(region - 1) / tiles.at(region - 1)) << region;
  EXPECT_GT(mines.back() / tiles.back(), 1.6 * mines.front() / tiles.front());
}

TEST(Regions, LeaveEveryDensityPossible) {
  int number = 0;
  for (const BoardSize size : {BoardSize{48, 48}, {33, 33}, {160, 8}, {70, 60}}) {
    for (const int percent : {0, 5, 45, 65, 72, 85})
      island_of(size, most_no_guess_mines(size) * percent / 100, ++number);
  }
}

}  // namespace
}  // namespace isosweep::solver
