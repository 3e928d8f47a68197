#include <gtest/gtest.h>

#include <cstdio>
#include <cstdlib>

#include "common/board/difficulty.hpp"
#include "common/board/presets.hpp"
#include "tests/common/solver/checker.hpp"
#include "tests/common/solver/samples.hpp"

namespace isosweep::solver {
namespace {

using namespace isosweep::testing;

void expect_no_guess(const MineLayout& layout, int mines, TilePos start) {
  EXPECT_EQ(layout.mines(), mines);
  EXPECT_TRUE(clears_without_guess(layout.rows(), start.x, start.y))
      << layout.size().width << "x" << layout.size().height << " with " << mines << " from " << start.x << ","
      << start.y;
}

// The share of mines in each class of tiles.
template <typename Classify>
std::vector<double> density_by(const std::vector<MineLayout>& layouts, int classes, Classify class_of) {
  std::vector<double> mines(classes);
  std::vector<double> tiles(classes);
  for (const MineLayout& layout : layouts) {
    for_each_tile(layout.size().rect(), [&](TilePos tile) {
      mines[class_of(tile)] += layout.is_mine(tile) ? 1 : 0;
      ++tiles[class_of(tile)];
    });
  }
  for (int index = 0; index < classes; ++index) mines[index] /= tiles[index];
  return mines;
}

std::vector<MineLayout> series(int count, BoardSize size, int mines, TilePos start, bool no_guess) {
  std::vector<MineLayout> layouts;
  layouts.reserve(count);
  for (int seed = 0; seed < count; ++seed) layouts.push_back(generated(size, mines, start, no_guess, seed));
  return layouts;
}

TEST(Checker, TellsLogicFromLuck) {
  EXPECT_TRUE(clears_without_guess({"...", "...", "*.*"}, 1, 0));
  EXPECT_FALSE(clears_without_guess({"...", "..*"}, 0, 0));
  EXPECT_FALSE(clears_without_guess({"*.."}, 0, 0));
  int cleared = 0;
  for (const MineLayout& layout : series(200, {30, 16}, 99, {3, 3}, false)) {
    cleared += clears_without_guess(layout.rows(), 3, 3) ? 1 : 0;
  }
  EXPECT_GT(cleared, 0);
  EXPECT_LT(cleared, 50);
}

// ISOSWEEP_CHECKED_BOARDS=10000 makes it the full run.
TEST(NoGuess, BoardsOfMixedSizesAndDensitiesPassTheChecker) {
  const char* setting = std::getenv("ISOSWEEP_CHECKED_BOARDS");
  const int boards = setting != nullptr ? std::stoi(setting) : 300;
  std::mt19937 random(6);
  for (int board = 0; board < boards; ++board) {
    const int longest = board % 100 == 99 ? 250 : (board % 3 == 0 ? 60 : 20);
    const BoardSize size{between(random, 4, longest), between(random, 4, longest)};
    int mines = between(random, 0, size.tiles() / 2);
    while (logic_obstacle(size, mines, Logic::normal)) mines = between(random, 0, mines);
    const TilePos start{between(random, 0, size.width - 1), between(random, 0, size.height - 1)};
    expect_no_guess(generated(size, mines, start, true, board), mines, start);
  }
}

TEST(NoGuess, DenseBoardsWorkFromEveryStart) {
  for (const auto& [name, size, mines] : {Preset{"", {9, 9}, 35}, {"", {30, 16}, 170}, {"", {30, 30}, 240}}) {
    EXPECT_FALSE(logic_obstacle(size, mines, Logic::normal));
    for (int index = 0; index < size.tiles(); ++index) {
      const TilePos start{index % size.width, index / size.width};
      const MineLayout layout = generated(size, mines, start, true, index);
      EXPECT_EQ(layout.adjacent_mines(start), 0);
      if (index % 7 == 0) expect_no_guess(layout, mines, start);
    }
  }
}

TEST(NoGuess, AMillionTilesWork) {
  expect_no_guess(generated({1000, 1000}, 200'000, {999, 0}, true, 1), 200'000, {999, 0});
}

TEST(NoGuess, EveryPresetIsFeasible) {
  for (const Preset& preset : presets)
    EXPECT_FALSE(logic_obstacle(preset.size, preset.mines, Logic::normal)) << preset.name;
}

TEST(NoGuess, TinyThinAndNearFullBoardsAreRightOrRefused) {
  for (const BoardSize size :
       {BoardSize{1, 1}, {2, 1}, {1, 12}, {2, 2}, {7, 2}, {2, 9}, {3, 3}, {3, 8}, {4, 4}, {9, 9}}) {
    for (int mines = 0; mines < size.tiles(); ++mines) {
      for (const TilePos start : {TilePos{0, 0}, {size.width / 2, size.height / 2}}) {
        const auto result = generate({size, mines, start, true, seed_from_number(mines)}, {});
        if (const auto* layout = std::get_if<MineLayout>(&result)) {
          expect_no_guess(*layout, mines, start);
        } else {
          EXPECT_TRUE(logic_obstacle(size, mines, Logic::normal));
          EXPECT_LT(mines, size.tiles() - 1) << "one safe tile needs no guess";
        }
      }
    }
  }
  expect_no_guess(generated({9, 9}, 72, {4, 4}, true, 0), 72, {4, 4});
  expect_no_guess(generated({8192, 1}, 4000, {4000, 0}, true, 0), 4000, {4000, 0});
}

// The margins are about five standard errors of a uniform board.
TEST(NoGuess, MinesShowNoTraceOfChunksOrOfTheOrderOfRepair) {
  const auto layouts = series(20, {256, 256}, 19'661, {0, 0}, true);  // 30%
  const auto expect_even = [&](int classes, double margin, auto class_of) {
    for (const double density : density_by(layouts, classes, class_of)) EXPECT_NEAR(density, 0.3, margin);
  };
  expect_even(64, 0.016, [](TilePos tile) { return tile.x % 64; });
  expect_even(64, 0.016, [](TilePos tile) { return tile.y % 64; });
  expect_even(16, 0.008, [](TilePos tile) { return tile.y / 64 * 4 + tile.x / 64; });
  expect_even(8, 0.016, [](TilePos tile) { return std::max(tile.x, tile.y) / 32; });
}

TEST(NoGuess, MinesThatReplaceWalledInTilesAreNotTakenFromTheFarCorner) {
  const auto layouts = series(2, {600, 600}, 144'000, {0, 0}, true);  // 40%
  const auto rings = density_by(layouts, 6, [](TilePos tile) { return (tile.x + tile.y) / 200; });
  for (const double density : rings) EXPECT_NEAR(density, 0.4, 0.02);
}

TEST(NoGuess, MinesAreNotPushedAwayFromTheStart) {
  const auto layouts = series(1000, {30, 16}, 170, {1, 1}, true);
  const auto thirds = density_by(layouts, 4, [](TilePos tile) { return tile.x < 3 && tile.y < 3 ? 3 : tile.x / 10; });
  for (int third = 0; third < 3; ++third) EXPECT_NEAR(thirds[third], 170.0 / 471, 0.015);
}

// Prints the table in docs/solver.md.
TEST(NoGuess, BoardsTakeAboutAsManyClicksAsUniformOnes) {
  const auto expect_share = [](BoardSize size, int mines, int boards, double least) {
    std::array<double, 2> mean{};
    for (const bool no_guess : {false, true}) {
      for (const MineLayout& layout : series(boards, size, mines, {4, 4}, no_guess)) {
        mean[no_guess ? 1 : 0] += static_cast<double>(measure_difficulty(layout).bbbv) / boards;
      }
    }
    std::printf("%dx%d/%d: mean 3BV %.1f uniform, %.1f no-guess\n", size.width, size.height, mines, mean[0], mean[1]);
    EXPECT_GT(mean[1] / mean[0], least) << mines;
  };
  expect_share({9, 9}, 10, 1000, 0.95);
  expect_share({16, 16}, 40, 1000, 0.95);
  expect_share({30, 16}, 99, 1000, 0.95);
  expect_share({200, 200}, 8000, 20, 0.95);
  expect_share({30, 16}, 170, 1000, 0.9);
  expect_share({9, 9}, 35, 1000, 0.8);
}

}  // namespace
}  // namespace isosweep::solver
