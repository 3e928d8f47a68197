#include "common/board/landscape.hpp"

#include <gtest/gtest.h>

#include <set>

#include "tests/support/random_boards.hpp"

namespace isosweep {
namespace {

TEST(Landscape, HasEveryRegionAndKindOfSiteFromNineSectorsOn) {
  std::mt19937 random(24);
  std::vector<BoardSize> sizes{{33, 33}, {48, 48}, {130, 4}, {4, 130}, {368, 368}, {600, 17}, {65, 17}};
  while (sizes.size() < 120) sizes.push_back({testing::between(random, 33, 260), testing::between(random, 33, 260)});
  for (const BoardSize size : sizes) {
    const Landscape landscape(size, testing::between(random, 1, max_landscape));
    const TileRect sectors = block_grid(size, sector_side);
    std::set<Region> regions;
    for_each_tile(sectors, [&](TilePos sector) { regions.insert(landscape.region(sector)); });
    ASSERT_EQ(regions.size(), 5U) << size.width << 'x' << size.height;

    const TilePos landing{size.width / 2 / sector_side, size.height / 2 / sector_side};
    EXPECT_EQ(landscape.region(landing), Region::meadow);
    EXPECT_EQ(landscape.site(landing), nullptr);
    const std::vector<Site> sites = landscape.sites_in(sectors);
    std::set<SiteKind> kinds;
    std::set<TilePos> places;
    for (const Site& site : sites) {
      kinds.insert(site.kind);
      places.insert(site.sector);
      EXPECT_EQ(*landscape.site(site.sector), site);
      EXPECT_EQ(site.kind == SiteKind::ruin, landscape.region(site.sector) == Region::mountains);
    }
    EXPECT_EQ(kinds.size(), 3U);
    EXPECT_EQ(places.size(), sites.size());
    EXPECT_NEAR(static_cast<double>(sites.size()), sectors.area() / 10.0, 3);
  }
}

TEST(Landscape, IsPlainOnASmallIslandAndInAGameFromBeforeThereWereAny) {
  for (const Landscape& plain :
       {Landscape({64, 32}, 7), Landscape({200, 200}, 0), Landscape(Rules{.size = {200, 200}, .landscape = 7})}) {
    EXPECT_FALSE(plain.has_regions());
    EXPECT_TRUE(plain.sites_in({0, 0, 13, 13}).empty());
  }
}

// Saved games rest on this.
TEST(Landscape, NeverChanges) {
  const auto drawn = [](BoardSize size, int number, TileRect part) {
    const Landscape landscape(size, number);
    std::string picture;
    for_each_tile(part, [&](TilePos sector) { picture += std::to_string(static_cast<int>(landscape.region(sector))); });
    for (const Site& site : landscape.sites_in(part))
      picture +=
          ' ' + site.name + std::to_string(static_cast<int>(site.kind)) + '@' + std::to_string(part.index(site.sector));
    return picture;
  };
  EXPECT_EQ(drawn({80, 80}, 1, {0, 0, 5, 5}), "2344321014300141000312222 Ravenbank2@2 Amberholm1@22 Fernvale0@15");
  EXPECT_EQ(drawn({8192, 8192}, max_landscape, {506, 506, 6, 6}),
            "000002011112122223223444333444223344 Ivyford0@17 Kitedale2@27 Brambank0@31");
  EXPECT_NE(drawn({80, 80}, 1, {0, 0, 5, 5}), drawn({80, 80}, 2, {0, 0, 5, 5}));
}

}  // namespace
}  // namespace isosweep
