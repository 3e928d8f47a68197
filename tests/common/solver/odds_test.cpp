#include "common/solver/odds.hpp"

#include <gtest/gtest.h>

#include "tests/common/solver/samples.hpp"

namespace isosweep::solver {
namespace {

using namespace isosweep::testing;

// Every second tile each way is revealed if it is safe, which links all the numbers into one web.
Position woven_position(const MineLayout& layout) {
  Position position{layout.size(), layout.mines(), VisibleArea(layout.size().rect())};
  for_each_tile(layout.size().rect(), [&](TilePos tile) {
    if (tile.x % 2 != 0 || tile.y % 2 != 0 || layout.is_mine(tile)) return;
    position.area[tile] = number_cell(layout.adjacent_mines(tile));
  });
  return position;
}

TEST(Odds, AgreeWithBruteForceWhateverTheFlags) {
  std::mt19937 random(1);
  for (int round = 0; round < 4000; ++round) {
    const Position position = random_position(random);
    SCOPED_TRACE(drawn(position));
    const Puzzle puzzle = read_puzzle(position);
    const Odds odds = compute_odds(puzzle).value();
    ASSERT_TRUE(odds.exact);
    const auto expected = brute_force(position);
    const auto tiles = rate_tiles(position, puzzle, odds);
    ASSERT_EQ(tiles.size(), expected.size());
    for (const auto& [tile, found] : tiles) {
      ASSERT_NEAR(found.mine_chance, expected.at(tile), 1e-12);
      ASSERT_EQ(found.certainty == Certainty::safe, expected.at(tile) == 0);
      ASSERT_EQ(found.certainty == Certainty::mine, expected.at(tile) == 1);
    }
  }
}

TEST(Odds, InAWindowCallCertainOnlyWhatIsCertainOnTheWholeBoard) {
  std::mt19937 random(2);
  int certain = 0;
  for (int round = 0; round < 3000; ++round) {
    const Position whole = random_position(random);
    const TileRect rect = intersection({between(random, -1, 2), between(random, -1, 2), 4, 3}, whole.board.rect());
    if (rect.empty() || rect == whole.board.rect()) continue;
    Position window{whole.board, whole.mines, VisibleArea(rect)};
    for_each_tile(rect, [&](TilePos tile) { window.area[tile] = whole.area[tile]; });
    const Puzzle puzzle = read_puzzle(window);
    const Odds odds = compute_odds(puzzle).value();
    ASSERT_FALSE(odds.exact);
    const auto expected = brute_force(whole);
    for (const auto& [tile, found] : rate_tiles(window, puzzle, odds)) {
      if (found.certainty == Certainty::open) continue;
      ASSERT_EQ(found.mine_chance, expected.at(tile)) << drawn(whole);
      ++certain;
    }
  }
  EXPECT_GT(certain, 1000);
}

TEST(Odds, CountTheLayouts) {
  const Odds odds = compute_odds(read_puzzle(position_from({"1###", "####"}, 3))).value();
  EXPECT_DOUBLE_EQ(odds.layouts.share_of(Count(1)), 3 * 6);
}

TEST(Odds, AreMissingWhenNoLayoutFits) {
  EXPECT_FALSE(compute_odds(read_puzzle(position_from({"2#"}, 1))));
  EXPECT_FALSE(compute_odds(read_puzzle(position_from({"1#", "2#"}, 2))));
  EXPECT_FALSE(compute_odds(read_puzzle(position_from({"1#", "1#"}, 2))));
  EXPECT_FALSE(compute_odds(read_puzzle(position_from({"0*#"}, 1))));
}

TEST(Odds, AddUpToTheMinesLeftOnABoardWithMoreLayoutsThanADoubleHolds) {
  const MineLayout layout = generated({300, 300}, 18'000, {0, 0}, false, 3);
  Position position{layout.size(), layout.mines(), VisibleArea(layout.size().rect())};
  for_each_tile({0, 1, 300, 1}, [&](TilePos tile) {
    if (!layout.is_mine(tile)) position.area[tile] = number_cell(layout.adjacent_mines(tile));
  });
  const Puzzle puzzle = read_puzzle(position);
  const Odds odds = compute_odds(puzzle).value();
  ASSERT_TRUE(odds.exact);
  double mines = 0;
  for (const RatedTile& rated : rate_tiles(position, puzzle, odds)) mines += rated.odds.mine_chance;
  EXPECT_NEAR(mines, 18'000, 1e-4);
}

TEST(Odds, AddUpToEachNumberOnAWideFrontier) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Puzzle puzzle = read_puzzle(woven_position(generated({24, 8}, 60, {0, 0}, false, seed)));
    const Odds odds = compute_odds(puzzle).value();
    ASSERT_TRUE(odds.exact);
    for (const Clue& clue : puzzle.clues) {
      double mines = 0;
      for (const int unknown : clue.unknowns) mines += odds.unknowns[unknown].mine_chance;
      EXPECT_NEAR(mines, clue.mines, 1e-9);
    }
  }
}

TEST(Odds, KeepTheImpossibleApartFromTheVeryUnlikely) {
  // Each pair of 1s shares a mine, or takes two. The total allows one pair in 400 to take two.
  std::string row;
  for (int pair = 0; pair < 400; ++pair) row += "#1#1#";
  const Position position = position_from({row}, 401);
  const Odds odds = compute_odds(read_puzzle(position)).value();
  ASSERT_TRUE(odds.exact);
  EXPECT_NEAR(odds.unknowns[0].mine_chance, 1.0 / 400, 1e-12);

  Count tiny(1);
  for (int factor = 0; factor < 100; ++factor) tiny = tiny * Count(1e-50);
  EXPECT_FALSE(tiny.is_zero());
  EXPECT_DOUBLE_EQ(tiny.share_of(tiny + tiny), 0.5);
}

TEST(Odds, OverBudgetSaySoAndStaySound) {
  const MineLayout layout = generated({60, 60}, 1200, {0, 0}, false, 4);
  const Position position = woven_position(layout);
  const Puzzle puzzle = read_puzzle(position);
  const Odds odds = compute_odds(puzzle).value();
  EXPECT_FALSE(odds.exact);
  int certain = 0;
  for (const auto& [tile, found] : rate_tiles(position, puzzle, odds)) {
    if (found.certainty == Certainty::open) continue;
    EXPECT_EQ(found.certainty == Certainty::mine, layout.is_mine(tile));
    ++certain;
  }
  EXPECT_GT(certain, 0);
}

TEST(Odds, AreExactOnlyWithinTheBudget) {
  const Puzzle puzzle = read_puzzle(position_from({"#####", "#2#2#", "#####"}, 3));
  EXPECT_TRUE(compute_odds(puzzle)->exact);
  EXPECT_FALSE(compute_odds(puzzle, 2)->exact);
}

}  // namespace
}  // namespace isosweep::solver
