#include "core/sync/public_game.hpp"

#include <gtest/gtest.h>

#include "common/game/game.hpp"
#include "tests/support/random_boards.hpp"

namespace isosweep::sync {
namespace {

using namespace std::chrono_literals;

game::Game game_on(const MineLayout& layout) {
  return game::Game({layout.size(), layout.mines(), 0, false, true}, std::make_shared<const MineLayout>(layout));
}

TEST(PublicGame, TellsTilesOwnersScoresAndTheClock) {
  game::Game game = game_on(MineLayout::from_rows({"..*.*."}));
  PublicGame shown(7, game.view());
  shown.players[1] = {.id = 1, .name = "Ada", .color = 4};
  shown.clock_stopped = true;
  EXPECT_EQ(shown.tiles({0, 0, 6, 1}).patch.cells, "#");
  EXPECT_FALSE(shown.info({}).paused);

  game.advance({game::TimePoint(1s), {{game::Action::reveal, 1, {0, 0}}, {game::Action::flag, 2, {2, 0}}}});
  EXPECT_EQ(shown.tiles({0, 0, 6, 1}).patch.cells, "01F###");
  EXPECT_TRUE(shown.tiles({0, 0, 6, 1}).owners == (std::vector<PlayerTile>{{2, {2, 0}}}));
  EXPECT_TRUE(shown.tiles({3, 0, 3, 1}).owners.empty());
  EXPECT_TRUE(shown.scores() == (std::vector<proto::Score>{{.player = 1, .name = "Ada", .revealed = 2, .color = 4},
                                                           {.player = 2, .flags = 1}}));
  EXPECT_EQ(shown.info(game::TimePoint(3s)).elapsed_ms, 2000);
  EXPECT_TRUE(shown.info({}).paused);
}

TEST(PublicGame, TheReportedBlocksKeepACopyOfTheOverviewCurrent) {
  std::mt19937 random(3);
  for (int round = 0; round < 10; ++round) {
    const MineLayout layout = testing::random_layout(random, 150, 25);
    game::Game game = game_on(layout);
    PublicGame shown(1, game.view());
    std::array<std::string, OverviewGrid::levels> copies;
    for (std::size_t level = 0; level < copies.size(); ++level) copies[level] = shown.overview.digits(level);
    const auto copy = [&](std::size_t level, TileRect rect) {
      const proto::Patch patch = shown.blocks(level, rect).blocks;
      for_each_tile(rect,
                    [&](TilePos block) { copies[level][shown.overview.blocks(level).index(block)] = patch.at(block); });
    };
    for (int turn = 0; turn < 40 && !is_over(game.view().status().phase); ++turn) {
      const game::Command move{static_cast<game::Action>(random() % 4), 1, testing::random_tile(random, layout.size())};
      shown.follow(game.advance({.commands = {move}}), copy);
    }
    const OverviewGrid afresh(game.view());
    for (std::size_t level = 0; level < copies.size(); ++level) EXPECT_EQ(copies[level], afresh.digits(level));
  }
}

}  // namespace
}  // namespace isosweep::sync
