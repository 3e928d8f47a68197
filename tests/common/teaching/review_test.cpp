#include "common/teaching/review.hpp"

#include <gtest/gtest.h>

#include "common/board/difficulty.hpp"
#include "tests/common/teaching/layouts.hpp"
#include "tests/support/random_boards.hpp"

namespace isosweep::teaching {
namespace {

using enum game::Action;
using std::chrono::seconds;

game::Replay replay_on(MineLayout layout) {
  const Rules rules{.size = layout.size(), .mines = layout.mines(), .lives = 0, .given_layout = true};
  return {rules, std::make_shared<const MineLayout>(std::move(layout))};
}

Verdict brute_verdict(const VisibleArea& before, int mines, const std::vector<TilePos>& opened) {
  const testing::Layouts layouts(before, mines);
  const bool any_safe =
      std::any_of(layouts.mined.begin(), layouts.mined.end(), [](auto tile) { return tile.second == 0; });
  Verdict worst = Verdict::proved;
  for (const TilePos tile : opened) {
    const int mined = layouts.mined.at(tile);
    if (mined > 0)
      worst = std::max(worst, mined == layouts.count ? Verdict::blunder : any_safe ? Verdict::guess : Verdict::forced);
  }
  return worst;
}

// Random clicks to the end, some of which share a step. Returns the verdict that each should get.
std::vector<std::optional<Verdict>> play_at_random(game::Replay& replay, std::mt19937& random) {
  std::vector<std::optional<Verdict>> verdicts;
  game::Game game(replay.rules, replay.layout);
  const TileRect board = replay.rules.size.rect();
  while (!is_over(game.view().status().phase)) {
    const game::Command command{std::array{reveal, reveal, chord, chord, flag, unflag}.at(random() % 6), 1,
                                testing::random_tile(random, replay.rules.size)};
    const VisibleArea before = game.view().area(board);
    game.advance({{}, {command}});
    std::vector<TilePos> opened;
    for_each_tile(intersection(rect_of(command.tile).grown(command.action == chord ? 1 : 0), board), [&](TilePos tile) {
      const Cell now = game.view().cell(tile);
      if (before[tile] == Cell::covered && (is_number(now) || now == Cell::hit_mine)) opened.push_back(tile);
    });
    verdicts.push_back(opened.empty() ? std::nullopt
                                      : std::optional(brute_verdict(before, replay.rules.mines, opened)));
    if (replay.steps.empty() || random() % 4 != 0) replay.steps.emplace_back();
    replay.steps.back().commands.push_back(command);
  }
  return verdicts;
}

TEST(Review, AgreesWithBruteForceOnSmallBoardsAndSharesOutTheir3BV) {
  std::mt19937 random(23);
  std::map<Verdict, int> seen;
  for (int board = 0; board < 3000; ++board) {
    // Some are long enough for the numbers close by to be tried first.
    MineLayout layout(board % 3 == 0 ? BoardSize{testing::between(random, 8, 14), 1}
                                     : BoardSize{4, testing::between(random, 2, 3)});
    for (int mine = testing::between(random, 1, 4); mine > 0; --mine)
      layout.set(testing::random_tile(random, layout.size()), true);
    game::Replay replay = replay_on(layout);
    const std::vector<std::optional<Verdict>> expected = play_at_random(replay, random);
    const Review review = review_of(replay);
    ASSERT_EQ(review.moves.size(), expected.size());
    for (std::size_t move = 0; move < expected.size(); ++move) {
      ASSERT_TRUE(review.moves[move].verdict == expected[move]) << "move " << move << " of board " << board;
      if (expected[move]) ++seen[*expected[move]];
    }
    ASSERT_EQ(review.players.at(1).bbbv, measure_difficulty(layout).bbbv) << "board " << board;
  }
  for (const Verdict verdict : {Verdict::proved, Verdict::forced, Verdict::guess, Verdict::blunder})
    EXPECT_GT(seen[verdict], 500);
}

TEST(Review, MarksEachKindOfFaultAndNamesTheLessonForTheWorst) {
  game::Replay replay = replay_on(MineLayout::from_rows({"....*", ".*.*.", ".....", "....."}));
  int second = 0;
  const auto add = [&](game::Action action, PlayerId player, TilePos tile, int wait = 1) {
    replay.steps.push_back({game::TimePoint(seconds(second += wait)), {{action, player, tile}}});
  };
  add(reveal, 1, {0, 3});
  add(flag, 1, {2, 1});
  add(unflag, 1, {2, 1}, 11);
  add(reveal, 2, {1, 1});
  add(chord, 2, {2, 2});
  add(hint, 2, {0, 0});
  const Review review = review_of(replay);
  EXPECT_TRUE(review.moves[0].first && review.moves[0].verdict == Verdict::forced && !review.moves[0].marked());
  EXPECT_TRUE(review.moves[1].wrong_flag && review.moves[2].stall);
  EXPECT_TRUE(review.moves[3].hit && review.moves[3].verdict == Verdict::blunder);
  EXPECT_FALSE(review.moves[4].verdict || review.moves[5].verdict);
  const PlayerReview& first = review.players.at(1);
  const PlayerReview& other = review.players.at(2);
  EXPECT_EQ(std::tuple(first.clicks, first.wasted_clicks, first.forced, first.bbbv), std::tuple(3, 2, 0, 1));
  EXPECT_EQ(std::tuple(other.clicks, other.wasted_clicks, other.guesses), std::tuple(2, 1, 1));
  EXPECT_EQ(other.lesson(), find_lesson("1-2-1"));
}

TEST(Review, SaysUnknownOfATangleThatItCannotCount) {
  std::mt19937 random(5);
  MineLayout layout({41, 41});
  for_each_tile(layout.size().rect(),
                [&](TilePos tile) { layout.set(tile, (tile.x % 2 == 0 || tile.y % 2 == 0) && random() % 2 == 0); });
  game::Replay replay = replay_on(layout);
  replay.steps.emplace_back();
  for_each_tile(TileRect{0, 0, 20, 20}, [&](TilePos at) {
    replay.steps.back().commands.push_back({reveal, nobody, {2 * at.x + 1, 2 * at.y + 1}});
  });
  for (int x = 10; x <= 30; x += 2) replay.steps.push_back({{}, {{reveal, 1, {x, 20}}}});
  std::map<Verdict, int> seen;
  const Review review = review_of(replay);
  for (const ReviewedMove& move : review.moves) seen[move.verdict.value_or(Verdict::proved)] += 1;
  EXPECT_GT(seen[Verdict::unknown], 0);
  EXPECT_EQ(seen[Verdict::guess] + seen[Verdict::forced], 0);
}

}  // namespace
}  // namespace isosweep::teaching
