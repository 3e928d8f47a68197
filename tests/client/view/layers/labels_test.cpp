#include "client/view/layers/labels.hpp"

#include <gtest/gtest.h>

#include <random>

namespace isosweep::view {
namespace {

class Labels : public ::testing::Test {
 protected:
  Labels() {
    replica.apply(proto::Welcome{.game = {.id = 1, .rules = {{24, 24}, 0}, .phase = Phase::playing}});
    viewpoint.set_board({24, 24});
    viewpoint.resize({0, 0, 1280, 720}, {0, 0, 1280, 720});
  }

  world::Replica replica;
  Viewpoint viewpoint;
  Palette palette{};
  BoardFrame frame{replica, viewpoint, palette};
  const ScreenPoint size{70, 18};
};

TEST_F(Labels, MoveOffAFrontLine) {
  replica.apply(proto::Update{.tiles = {{{0, 0, 11, 24}, "0"}, {{11, 0, 1, 24}, "1"}}});
  for (int view = 0; view < 8; ++view) {
    viewpoint.turn(1);
    viewpoint.set_top_down(view >= 4);
    const ScreenPoint at = frame.top_of({12, 12});
    EXPECT_TRUE(hides_play(frame, {at.x - 5, at.y - 5, 10, 10}));
    EXPECT_FALSE(hides_play(frame, place_label(frame, TilePos{12, 12}, size, {}).value())) << "view " << view;
  }
}

TEST_F(Labels, StandBesideAnArrowAtTheWindowsEdge) {
  for (const ScreenRect arrow : {ScreenRect{8, 300, 26, 20}, {1246, 300, 26, 20}, {600, 8, 20, 26}, {8, 686, 26, 26}}) {
    const ScreenRect label = place_label(frame, arrow, {190, 18}, {}).value();
    EXPECT_FALSE(label.overlaps(arrow));
    EXPECT_TRUE(label.overlaps(arrow.grown(4)));
  }
}

TEST_F(Labels, GoUnderAMarkThatHasTheFrontLineAboveIt) {
  viewpoint.set_top_down(true);
  replica.apply(proto::Update{.tiles = {{{0, 12, 24, 1}, "1"}, {{0, 13, 24, 11}, "0"}}});
  const ScreenRect mark = bounds_of(viewpoint.lens().outline({10, 12, 3, 3}));
  const ScreenRect label = place_label(frame, mark, size, {}).value();
  EXPECT_GE(label.y, mark.bottom());
  EXPECT_FALSE(hides_play(frame, label));
}

TEST_F(Labels, NeverCoverTheirTileAPanelOrEachOtherHoweverCrowded) {
  std::mt19937 random(14);
  replica.apply(proto::Update{.tiles = {{{0, 0, 24, 24}, "3"}}});
  const ScreenRect panel{500, 300, 200, 100};
  viewpoint.set_panels({panel});
  std::vector<ScreenRect> taken;
  for (int round = 0; round < 60; ++round) {
    if (round % 20 == 19) viewpoint.set_top_down(!viewpoint.projection().top_down);
    const TilePos tile{static_cast<int>(random() % 24), static_cast<int>(random() % 24)};
    const std::optional<ScreenRect> label = place_label(frame, tile, size, taken);
    if (!label) continue;
    EXPECT_FALSE(label->overlaps(bounds_of(viewpoint.lens().square(centre_of(tile), 1, false))));
    EXPECT_FALSE(label->overlaps(panel));
    for (const ScreenRect other : taken) EXPECT_FALSE(label->overlaps(other));
    taken.push_back(*label);
  }
  EXPECT_GT(taken.size(), 45U);
}

}  // namespace
}  // namespace isosweep::view
