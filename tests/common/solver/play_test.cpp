#include <gtest/gtest.h>

#include "common/generator/clearable.hpp"
#include "common/solver/autoplay.hpp"
#include "common/solver/endgame.hpp"
#include "tests/common/solver/samples.hpp"

namespace isosweep::solver {
namespace {

using namespace isosweep::testing;

bool brute_force_clears(const MineLayout& layout, TilePos start) {
  Position position{layout.size(), layout.mines(), VisibleArea(layout.size().rect())};
  int revealed = 0;
  for (std::vector<TilePos> safe{start}; !safe.empty();) {
    for (const TilePos tile : safe) position.area[tile] = number_cell(layout.adjacent_mines(tile));
    revealed += static_cast<int>(safe.size());
    safe.clear();
    for (const auto& [tile, chance] : brute_force(position)) {
      if (chance == 0) safe.push_back(tile);
    }
  }
  return revealed + layout.mines() == layout.size().tiles();
}

TEST(Clearable, AgreesWithBruteForce) {
  std::mt19937 random(7);
  std::array<int, 2> verdicts{};
  for (int round = 0; round < 1500; ++round) {
    const BoardSize size{between(random, 2, 5), between(random, 1, 3)};
    const TilePos start{between(random, 0, size.width - 1), between(random, 0, size.height - 1)};
    MineLayout layout(size);
    for_each_tile(size.rect(), [&](TilePos tile) { layout.set(tile, tile != start && between(random, 1, 5) == 1); });
    const bool expected = brute_force_clears(layout, start);
    ASSERT_EQ(clearable_without_guess(layout, start), expected) << round;
    ASSERT_EQ(play_game(layout, start).guesses == 0, expected) << round;
    ++verdicts[expected ? 1 : 0];
  }
  EXPECT_GT(std::min(verdicts[0], verdicts[1]), 300);
}

TEST(Clearable, IsFalseFromAMine) { EXPECT_EQ(clearable_without_guess(MineLayout::from_rows({"*.."}), {0, 0}), false); }

TEST(Clearable, TellsLargeBoardsApart) {
  EXPECT_EQ(clearable_without_guess(generated({300, 300}, 18'000, {9, 9}, true, 1), {9, 9}), true);
  EXPECT_EQ(clearable_without_guess(generated({300, 300}, 18'000, {9, 9}, false, 1), {9, 9}), false);
}

TEST(Autoplay, WinsExactlyHalfOfACoinFlip) {
  const PlayResult top = play_game(MineLayout::from_rows({"..*", "..."}), {0, 0});
  const PlayResult bottom = play_game(MineLayout::from_rows({"...", "..*"}), {0, 0});
  EXPECT_NE(top.won, bottom.won);
  EXPECT_EQ(top.guesses, 1);
  EXPECT_EQ(bottom.guesses, 1);
}

TEST(Autoplay, PrefersTheGuessThatSettlesTheRest) {
  // The middle tile would show a 1 whichever end hides the mine.
  const Position position = position_from({"###"}, 1);
  EXPECT_NE(perfect_guess(position, compute_odds(read_puzzle(position)).value()).value(), (TilePos{1, 0}));
}

TEST(Autoplay, WinsAboutHalfOfExpertGamesThatOpenOnAZero) {
  int wins = 0;
  for (int seed = 0; seed < 400; ++seed)
    wins += play_game(generated({30, 16}, 99, {3, 3}, false, seed), {3, 3}).won ? 1 : 0;
  EXPECT_NEAR(wins / 400.0, 0.53, 0.07);
}

}  // namespace
}  // namespace isosweep::solver
