#include "core/replication/place_index.hpp"

#include <gtest/gtest.h>

#include "tests/support/random_boards.hpp"

namespace isosweep::testing {
namespace {

TEST(PlaceIndex, FindsExactlyTheItemsInTheChunksOfAView) {
  std::mt19937 random(4);
  for (int round = 0; round < 300; ++round) {
    const int side = round % 2 == 0 ? 400 : max_board_side;
    std::vector<TilePos> places(between(random, 0, 200));
    core::PlaceIndex index(places.size());
    for (std::size_t item = 0; item < places.size(); ++item) {
      places[item] = random_tile(random, {side, side});
      index.add(item, chunk_of(places[item]));
    }
    const TileRect view{between(random, -300, side), between(random, -300, side), between(random, 0, side),
                        between(random, 0, side)};
    std::vector<std::size_t> expected;
    for (std::size_t item = 0; item < places.size(); ++item) {
      if (overlap(chunk_rect({max_board_side, max_board_side}, chunk_of(places[item])), view)) expected.push_back(item);
    }
    std::vector<std::size_t> found;
    index.for_each_near(view, [&](std::size_t item) { found.push_back(item); });
    ASSERT_EQ(found, expected) << "round " << round;
  }
}

}  // namespace
}  // namespace isosweep::testing
