#include "client/view/input/key_steps.hpp"

#include <gtest/gtest.h>

#include <set>

namespace isosweep::view {
namespace {

constexpr std::array<std::pair<Arrow, WorldPoint>, 4> arrow_ways{
    {{Arrow::left, {-1, 0}}, {Arrow::right, {1, 0}}, {Arrow::up, {0, -1}}, {Arrow::down, {0, 1}}}};

TEST(KeySteps, TwoStepsGoExactlyAsTheArrowPointsAndTheOppositeArrowLeadsBack) {
  for (int view = 0; view < 8; ++view) {
    const Projection projection{view % 4, view >= 4};
    const auto step = [&](TilePos from, Arrow arrow) { return step_on_screen(projection, {20, 20}, from, arrow); };
    for (const TilePos from : {TilePos{9, 9}, {9, 10}}) {
      for (std::size_t index = 0; index < arrow_ways.size(); ++index) {
        const Arrow arrow = arrow_ways[index].first;
        const WorldPoint moved =
            projection.to_world(centre_of(step(step(from, arrow), arrow))) - projection.to_world(centre_of(from));
        EXPECT_EQ(moved, arrow_ways[index].second * 64);
        EXPECT_EQ(step(step(from, arrow), arrow_ways[index ^ 1U].first), from);
      }
    }
  }
}

TEST(KeySteps, ReachEveryTileAndNeverLeaveTheBoard) {
  for (const BoardSize board : {BoardSize{1, 1}, {1, 7}, {7, 1}, {2, 2}, {9, 4}}) {
    for (int view = 0; view < 8; ++view) {
      std::set<TilePos> reached{TilePos{}};
      for (std::vector<TilePos> open{TilePos{}}; !open.empty();) {
        const TilePos from = open.back();
        open.pop_back();
        for (const auto& way : arrow_ways) {
          const TilePos to = step_on_screen({view % 4, view >= 4}, board, from, way.first);
          ASSERT_TRUE(board.contains(to));
          if (reached.insert(to).second) open.push_back(to);
        }
      }
      EXPECT_EQ(std::ssize(reached), board.tiles());
    }
  }
}

}  // namespace
}  // namespace isosweep::view
