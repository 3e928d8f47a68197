#include "common/game/island.hpp"

#include <gtest/gtest.h>

#include "common/game/game.hpp"
#include "common/game/sectors.hpp"

namespace isosweep::game {
namespace {

using namespace std::chrono_literals;

// Nine sectors, with a mine on every other tile of every other row. So nothing floods, and every tile can be reached.
class OnAnIsland : public ::testing::Test {
 protected:
  static constexpr BoardSize size{48, 48};
  static bool is_mine(TilePos tile) { return tile.x % 2 == 1 && tile.y % 2 == 1; }

  static Game set_out(int landscape) {
    MineLayout layout(size);
    for_each_tile(size.rect(), [&](TilePos tile) { layout.set(tile, is_mine(tile)); });
    Game made({.size = size, .mines = layout.mines(), .lives = 0, .mode = Mode::expedition, .landscape = landscape},
              std::make_shared<const MineLayout>(layout));
    made.advance({{}, {{Action::reveal, nobody, {24, 24}}}});
    return made;
  }

  Changes give(const Command& command) { return game.advance({now, {command}}); }
  Changes open(PlayerId player, TilePos tile) { return give({Action::reveal, player, tile}); }
  Changes write(Action action, PlayerId player, TilePos tile, std::string text) {
    return give({.action = action, .player = player, .tile = tile, .text = std::move(text)});
  }
  [[nodiscard]] const Island& island() const { return *game.view().island(); }
  [[nodiscard]] bool is_frozen(PlayerId player) const { return game.view().frozen_until(player) > now; }
  [[nodiscard]] TilePos sector_with(SiteKind kind) const {
    const std::vector<Site> sites = game.view().landscape().sites_in({0, 0, 3, 3});
    return std::find_if(sites.begin(), sites.end(), [kind](const Site& site) { return site.kind == kind; })->sector;
  }

  // Player 1 does all but the last tile, which is the finisher's.
  Changes clear(TilePos sector, PlayerId finisher) {
    const TileRect tiles = sector_rect(size, sector);
    const TilePos last{tiles.right() - 2, tiles.bottom() - 1};
    open(nobody, {tiles.x, tiles.y});
    for_each_tile(tiles, [&](TilePos tile) {
      if (!is_mine(tile) && tile != last) open(1, tile);
    });
    return open(finisher, last);
  }

  TimePoint now{1h};
  Game game = set_out(24);
};

TEST_F(OnAnIsland, ALighthouseGivesOneLandingOnAnUntouchedSector) {
  const TilePos target = first_tile_of(sector_with(SiteKind::ruin));
  give({Action::land, 1, target});
  EXPECT_EQ(game.view().cell(target), Cell::covered);

  const TilePos lighthouse = sector_with(SiteKind::lighthouse);
  give({Action::goal, 3, first_tile_of(lighthouse)});
  EXPECT_EQ(island().goal, lighthouse);
  const Changes changes = clear(lighthouse, 2);
  ASSERT_EQ(changes.reached_sites.size(), 1U);
  EXPECT_EQ(changes.reached_sites.front().finisher, 2U);
  EXPECT_EQ(island(), Island{.landings_left = 1});
  const Sector& village = game.view().sector(lighthouse);
  EXPECT_EQ(village.shares, (std::vector<Share>{{1, 190}, {2, 1}}));
  EXPECT_EQ(std::pair(village.cleared_by, village.finished_by), std::pair(1U, 2U));

  give({Action::land, 1, {26, 26}});
  give({Action::land, 1, {target.x + 1, target.y + 1}});
  EXPECT_EQ(island().landings_left, 1) << "neither on a touched sector nor on a mine";
  EXPECT_EQ(give({Action::land, 1, target}).landings, std::vector{target});
  EXPECT_TRUE(is_number(game.view().cell(target)));
  EXPECT_EQ(island().landings_left, 0);
}

TEST_F(OnAnIsland, ACampsShieldTakesOneFreezeAndTheHitStillCounts) {
  clear(sector_with(SiteKind::camp), 1);
  const Changes both = game.advance({now, {{Action::reveal, 2, {25, 25}}, {Action::reveal, 2, {23, 23}}}});
  EXPECT_EQ(both.shielded, std::vector{2U});
  EXPECT_EQ(island().shields, 0);
  EXPECT_EQ(game.view().frozen_until(2), now + 6s);
}

TEST_F(OnAnIsland, OnlyAClearedRuinTakesAName) {
  const TilePos ruin = sector_with(SiteKind::ruin);
  write(Action::name, 2, first_tile_of(ruin), "Too soon");
  EXPECT_TRUE(island().monuments.empty());
  clear(ruin, 2);
  write(Action::name, 2, first_tile_of(ruin), "First");
  write(Action::name, 2, first_tile_of(ruin), "Second");
  EXPECT_EQ(island().monuments, (std::vector<Monument>{{2, ruin, "Second"}}));
  game.erase_texts(2);
  EXPECT_TRUE(island().monuments.empty());
}

TEST_F(OnAnIsland, APersonFreesATeammateFromWithinThreeOnceAMinute) {
  for (int x = 25; x <= 28; ++x) open(2, {x, 24});
  open(1, {25, 25});
  open(2, {29, 24});
  EXPECT_TRUE(is_frozen(1)) << "four away";
  open(2, {26, 24});
  give({Action::flag, 2, {27, 25}});
  EXPECT_TRUE(is_frozen(1)) << "nothing was opened";
  give({.action = Action::reveal, .player = 3, .tile = {26, 25}, .by_bot = true});
  EXPECT_TRUE(is_frozen(1)) << "a bot";
  EXPECT_EQ(open(2, {28, 25}).rescues.size(), 1U);
  EXPECT_FALSE(is_frozen(1));

  now += 58s;
  open(1, {23, 23});
  EXPECT_EQ(game.view().frozen_until(1), now + 6s) << "the first hit still counts";
  open(4, {24, 23});
  EXPECT_TRUE(is_frozen(1));
  now += 2s;
  open(2, {23, 24});
  EXPECT_FALSE(is_frozen(1));
  EXPECT_EQ(game.view().player(2).helps, 2);
}

TEST_F(OnAnIsland, AnExpeditionFromBeforeIslandsHasNeitherSitesNorHelping) {
  const TilePos camp = sector_with(SiteKind::camp);
  game = set_out(0);
  clear(camp, 1);
  open(1, {25, 25});
  open(2, {24, 25});
  EXPECT_TRUE(is_frozen(1));
  EXPECT_EQ(island(), Island{});
}

TEST_F(OnAnIsland, APinLastsUntilItIsSolved) {
  const auto pinned = [&](TilePos tile) { return pin_at(island(), tile) != nullptr; };
  for (const TilePos tile : {TilePos{24, 25}, {25, 25}, {24, 24}}) write(Action::pin, 1, tile, "Look");
  give({Action::flag, 2, {24, 25}});
  give({Action::flag, 2, {25, 25}});
  EXPECT_EQ(island().pins.size(), 3U) << "a flag alone answers nothing";
  give({Action::unflag, 2, {24, 25}});
  open(2, {24, 25});
  EXPECT_FALSE(pinned({24, 25}));
  for_each_tile({23, 23, 3, 3}, [&](TilePos tile) { give({is_mine(tile) ? Action::flag : Action::reveal, 2, tile}); });
  EXPECT_FALSE(pinned({24, 24}));
  EXPECT_TRUE(pinned({25, 25}));

  write(Action::pin, 1, {24, 24}, "Meet here");
  clear({1, 1}, 2);
  EXPECT_FALSE(pinned({25, 25}));
  EXPECT_TRUE(pinned({24, 24})) << "there was nothing to solve";
  give({Action::unpin, 1, {24, 24}});
  EXPECT_TRUE(island().pins.empty());
}

TEST_F(OnAnIsland, ADraftThatIsDroppedLeavesNoPin) {
  game.draft({now, {{.action = Action::pin, .player = 1, .tile = {1, 1}, .text = "Lost"}}});
  EXPECT_TRUE(island().pins.empty());
  game.roll_back();
  open(1, {24, 25});
  EXPECT_TRUE(island().pins.empty());
}

}  // namespace
}  // namespace isosweep::game
