#include "client/view/camera/picking.hpp"

#include <gtest/gtest.h>

#include <random>

#include "client/view/camera/viewpoint.hpp"

namespace isosweep::view {
namespace {

world::Replica replica_with(BoardSize size, const proto::Patch& patch) {
  world::Replica replica;
  replica.apply(proto::Welcome{.game = {.id = 1, .rules = {{size.width, size.height}, 0}}});
  replica.apply(proto::Update{.tiles = {patch}});
  return replica;
}

// What a painter would leave at the point: every tile is tried, and the nearest that covers it wins.
std::optional<TilePos> pick_by_scan(const Lens& lens, const world::Replica& replica, ScreenPoint point) {
  std::optional<TilePos> found;
  double nearest = -1e9;
  for_each_tile(replica.game().size().rect(), [&](TilePos tile) {
    const ScreenPoint ground = lens.to_screen(centre_of(tile));
    const ScreenPoint top = lens.to_screen(centre_of(tile), is_raised(replica.cell(tile)));
    const double dx = std::abs(point.x - ground.x) / lens.zoom;
    const double dy = std::abs(point.y - std::clamp(point.y, top.y, ground.y)) / lens.zoom;
    const bool covers = lens.projection.top_down ? std::max(dx, dy) <= tile_height / 2
                                                 : dx / (tile_width / 2) + dy / (tile_height / 2) <= 1;
    if (!covers || ground.y < nearest) return;
    nearest = ground.y;
    found = tile;
  });
  return found;
}

TEST(Picking, AgreesWithAFullScanAtAnyZoomPanTurnAndWindowSize) {
  std::mt19937 random(7420);
  const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
  for (int round = 0; round < 64; ++round) {
    const BoardSize size{1 + static_cast<int>(random() % 7), 1 + static_cast<int>(random() % 7)};
    proto::Patch patch{size.rect(), ""};
    for (int tile = 0; tile < size.tiles(); ++tile) patch.cells += "##F01*"[random() % 6];
    const world::Replica replica = replica_with(size, patch);

    Viewpoint viewpoint;
    const ScreenRect window{0, 0, between(300, 2600), between(300, 1500)};
    viewpoint.set_board(size);
    viewpoint.resize(window, window.grown(-20));
    viewpoint.turn(round);
    viewpoint.set_top_down(round % 16 >= 12);
    viewpoint.zoom_by(static_cast<int>(random() % 16) - 12, {between(0, 300), between(0, 300)});
    viewpoint.pan({between(-99, 99), between(-99, 99)});

    const Lens lens = viewpoint.lens();
    for (int sample = 0; sample < 400; ++sample) {
      const ScreenPoint point = lens.to_screen({between(-1, size.width), between(-1, size.height)});
      ASSERT_EQ(pick(lens, replica, point), pick_by_scan(lens, replica, point)) << "round " << round;
    }
  }
}

TEST(Picking, HitsEachCornerOfATopAtTheFarEndOfTheLargestBoard) {
  const TilePos tile{8190, 8189};
  const world::Replica replica = replica_with({8192, 8192}, {{0, 0, 1, 1}, "0"});
  for (int turns = 0; turns < 4; ++turns) {
    Viewpoint viewpoint;
    viewpoint.set_board({8192, 8192});
    viewpoint.resize({0, 0, 1280, 720}, {0, 0, 1280, 720});
    viewpoint.turn(turns);
    viewpoint.zoom_to_play(centre_of(tile));
    viewpoint.shake(30);
    for (const ScreenPoint corner : viewpoint.lens().square(centre_of(tile), 0.999, true)) {
      EXPECT_EQ(pick(viewpoint.lens(), replica, corner), tile);
    }
  }
}

TEST(Projection, PutsTileCentresOnADiamondGrid) {
  EXPECT_EQ(Projection{}.to_world({3, 1}), (WorldPoint{64, 64}));
  EXPECT_EQ(Projection{.quarter_turns = 1}.to_world({1, 0}), (WorldPoint{-32, 16}));
  EXPECT_EQ(Projection{.top_down = true}.to_world({3, 1}), (WorldPoint{96, 32}));
}

}  // namespace
}  // namespace isosweep::view
