#include "client/world/unfinished.hpp"

#include <gtest/gtest.h>

namespace isosweep::world {
namespace {

Replica cleared_board(int side, TileRect known) {
  Replica replica;
  replica.apply(proto::Welcome{.game = {.id = 1, .rules = {{side, side}, 0}, .phase = Phase::playing}});
  replica.apply(proto::Update{.tiles = {{known, "0"}}});
  return replica;
}

TEST(Unfinished, ANumberIsFinishedOnceItsMinesAreMarkedAndTheRestIsOpen) {
  const auto finished = [](const std::vector<std::string>& rows) {
    return is_finished_number(VisibleArea::from_rows(rows), {2, 2}, {0, 0});
  };
  EXPECT_TRUE(finished({"1F", "11"}));
  EXPECT_TRUE(finished({"2F", "*2"}));
  EXPECT_FALSE(finished({"1F", "1#"}));
  EXPECT_FALSE(finished({"1#", "11"}));
  EXPECT_FALSE(finished({"1F", "1F"}));
}

TEST(Unfinished, PlacesComeNearestFirstAndFlagsMakeNoDifference) {
  Replica replica = cleared_board(256, {0, 0, 256, 256});
  // A mine without a flag is done with; two closed tiles for one mine are not, even if both are flagged.
  replica.apply(proto::Update{
      .tiles = {{{100, 100, 3, 3}, "1111#1111"}, {{200, 0, 4, 2}, "1##11111"}, {{10, 0, 4, 2}, "1FF11111"}}});
  const std::vector<TilePos> places = unfinished_places(replica, {.from = {150, 100}, .limit = 10});
  EXPECT_EQ(places, (std::vector<TilePos>{{201, 1}, {12, 1}}));
  EXPECT_EQ(unfinished_places(replica, {.from = {150, 100}, .skipped = std::span(places).first(1)}),
            (std::vector<TilePos>{{12, 1}}));
}

TEST(Unfinished, BeyondTheTilesThatAreHeldTheOverviewLeadsTheWay) {
  Replica replica = cleared_board(1024, {0, 0, 64, 64});
  replica.apply(proto::Update{.overview = {{8, {{0, 0, 128, 128}, "9"}}, {8, {{100, 50, 1, 1}, "8"}}}});
  EXPECT_EQ(unfinished_places(replica, {.from = {0, 0}, .limit = 10}), (std::vector<TilePos>{{800, 400}}));
}

}  // namespace
}  // namespace isosweep::world
