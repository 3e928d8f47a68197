#include "common/solver/hint.hpp"

#include <gtest/gtest.h>

#include "tests/common/solver/samples.hpp"

namespace isosweep::solver {
namespace {

using namespace isosweep::testing;

Hint hint_in(const std::vector<std::string>& rows, int mines, TilePos near) {
  return find_hint(position_from(rows, mines), near).value();
}

TEST(Hint, AgreesWithBruteForceAndItsProofIsEnough) {
  std::mt19937 random(5);
  std::map<HintReason, int> reasons;
  for (int round = 0; round < 4000; ++round) {
    const Position position = random_position(random);
    SCOPED_TRACE(drawn(position));
    const auto chances = brute_force(position);
    double lowest = 1;
    bool unflagged_mine = false;
    for (const auto& [tile, chance] : chances) {
      lowest = std::min(lowest, chance);
      unflagged_mine = unflagged_mine || (chance == 1 && position.area[tile] != Cell::flagged);
    }
    ASSERT_EQ(safe_move_exists(position), lowest == 0);

    const auto hint = find_hint(position, {between(random, 0, 6), between(random, 0, 4)});
    ASSERT_EQ(hint.has_value(), lowest < 1 || unflagged_mine);
    if (!hint) continue;
    ++reasons[hint->reason];
    ASSERT_TRUE(hint->exact);
    ASSERT_NEAR(hint->mine_chance, chances.at(hint->tile), 1e-12);
    ASSERT_EQ(hint->advice == HintAdvice::guess, lowest > 0 && !unflagged_mine);
    if (hint->advice == HintAdvice::guess) {
      ASSERT_NEAR(hint->mine_chance, lowest, 1e-9);
      continue;
    }
    const bool mine = hint->advice == HintAdvice::mine;
    ASSERT_FALSE(mine && position.area[hint->tile] == Cell::flagged);
    ASSERT_EQ(brute_force(position, hint->proof, hint->reason == HintReason::mine_total).at(hint->tile), mine ? 1 : 0);
  }
  EXPECT_EQ(reasons.size(), 6U);
}

TEST(Hint, NamesTheNumberThatNeedsAllItsNeighbours) {
  const Hint hint = hint_in({"01#1#"}, 1, {2, 0});
  EXPECT_EQ(hint.tile, (TilePos{2, 0}));
  EXPECT_EQ(hint.advice, HintAdvice::mine);
  EXPECT_EQ(hint.proof, (std::vector<TilePos>{{1, 0}}));
  EXPECT_EQ(hint.text, "The 1 has just enough covered neighbours for its mine, so this tile is a mine.");
}

TEST(Hint, BuildsOnAFlagOnlyByProvingIt) {
  const Hint hint = hint_in({"01F1##"}, 2, {2, 0});
  EXPECT_EQ(hint.tile, (TilePos{4, 0}));
  EXPECT_EQ(hint.proof, (std::vector<TilePos>{{3, 0}, {1, 0}}));
  EXPECT_EQ(hint.text, "The 1 already touches its mine, so this tile is safe.");

  EXPECT_EQ(hint_in({"F1#"}, 1, {2, 0}).advice, HintAdvice::guess);
}

TEST(Hint, PointsOutAWrongFlag) {
  EXPECT_EQ(hint_in({"*1F"}, 1, {0, 0}).text,
            "The 1 already touches its mine, so this tile is safe and its flag is wrong.");
}

TEST(Hint, ExplainsTwoNumbersThatOverlap) {
  const std::vector<std::string> rows{"121",  //
                                      "###",  //
                                      "###"};
  const Hint hint = hint_in(rows, 3, {0, 1});
  EXPECT_EQ(hint.tile, (TilePos{0, 1}));
  EXPECT_EQ(hint.proof, (std::vector<TilePos>{{1, 0}, {2, 0}}));
  EXPECT_EQ(hint.text, "The 2 needs more mines than it can share with the 1, so this tile is a mine.");
}

TEST(Hint, UsesTheMineTotal) {
  const Hint hint = hint_in({"#1###"}, 1, {4, 0});
  EXPECT_EQ(hint.tile, (TilePos{4, 0}));
  EXPECT_EQ(hint.advice, HintAdvice::safe);
  EXPECT_EQ(hint.reason, HintReason::mine_total);
}

TEST(Hint, StaysNearTheAsker) {
  const std::vector<std::string> rows{"1############1"};
  EXPECT_EQ(hint_in(rows, 5, {3, 0}).tile, (TilePos{1, 0}));
  EXPECT_EQ(hint_in(rows, 5, {10, 0}).tile, (TilePos{12, 0}));
}

TEST(Hint, GivesTheOddsWhenNothingIsCertain) {
  const Hint hint = hint_in({"#1#####"}, 2, {0, 0});
  EXPECT_EQ(hint.tile, (TilePos{3, 0}));
  EXPECT_EQ(hint.text, "Nothing is certain; this tile is the safest, with a mine in 25% of cases.");
}

TEST(Hint, InAWindowAllowsForTilesBeyondTheCutAndAdmitsToEstimating) {
  Position position{{8192, 1}, 2000, VisibleArea({100, 0, 3, 1})};
  position.area[{100, 0}] = number_cell(1);
  const Hint hint = find_hint(position, {100, 0}).value();
  EXPECT_EQ(hint.advice, HintAdvice::guess);
  EXPECT_EQ(hint.tile, (TilePos{102, 0}));
  EXPECT_FALSE(hint.exact);
  EXPECT_NE(hint.text.find("roughly 24%"), std::string::npos) << hint.text;
  EXPECT_EQ(safe_move_exists(position), std::nullopt);
}

TEST(Hint, AloneIsEnoughToClearANoGuessBoard) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const MineLayout layout = generated({30, 16}, 150, {4, 4}, true, seed);
    Position position{layout.size(), layout.mines(), VisibleArea(layout.size().rect())};
    TilePos near{4, 4};
    position.area[near] = Cell::zero;
    int moves = 1;
    for (; const auto hint = find_hint(position, near); ++moves) {
      near = hint->tile;
      ASSERT_EQ(hint->advice, layout.is_mine(near) ? HintAdvice::mine : HintAdvice::safe) << drawn(position);
      position.area[near] = layout.is_mine(near) ? Cell::flagged : number_cell(layout.adjacent_mines(near));
    }
    EXPECT_EQ(moves, layout.size().tiles());
  }
}

}  // namespace
}  // namespace isosweep::solver
