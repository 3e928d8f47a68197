#include "client/view/camera/camera.hpp"

#include <gtest/gtest.h>

#include <random>

#include "client/view/camera/interest.hpp"
#include "client/view/layers/marks.hpp"
#include "client/view/layers/minimap.hpp"

namespace isosweep::view {
namespace {

constexpr Seconds frame{1.0 / 60};

Viewpoint looking_at(BoardSize board, double width = 1280, double height = 720) {
  Viewpoint viewpoint;
  viewpoint.set_board(board);
  viewpoint.resize({0, 0, width, height}, ScreenRect{0, 0, width, height}.grown(-20));
  return viewpoint;
}

TEST(Viewpoint, ReturnsToAVantageWhateverPanelsAreOpen) {
  Viewpoint before = looking_at({100, 60});
  before.turn(3);
  EXPECT_EQ(before.vantage(), (Vantage{.quarter_turns = 3}));
  before.zoom_by(6, {300, 200});
  before.pan({40, -25});

  Viewpoint after = looking_at({100, 60});
  after.resize(after.window(), {400, 20, 860, 680});
  after.return_to(before.vantage());
  EXPECT_EQ(after.zoom(), before.zoom());
  EXPECT_LE((after.lens().to_screen({7, 9}) - before.lens().to_screen({7, 9})).length(), 1.5);

  after.return_to({.quarter_turns = -7, .centre = {1e9, -1e9}, .zoom = 1e9});
  EXPECT_EQ(after.zoom(), max_zoom);
  EXPECT_FALSE(after.visible().empty());
}

TEST(Camera, MapsByPositionZoomAndAnchor) {
  Camera camera;
  camera.reset({10, 20}, 2);
  camera.set_anchor({400, 300});
  EXPECT_EQ(camera.to_screen({15, 10}), (ScreenPoint{410, 280}));
  camera.move({10, -4});
  EXPECT_EQ(camera.to_screen({15, 10}), (ScreenPoint{420, 276}));
}

TEST(Camera, ZoomKeepsWhatIsUnderThePointer) {
  Camera camera;
  camera.set_anchor({400, 300});
  const WorldPoint held = camera.to_world({37, 512});
  camera.zoom_about({37, 512}, 2.75);
  EXPECT_LT((camera.to_screen(held) - ScreenPoint{37, 512}).length(), 1e-9);
}

TEST(Camera, ClosesATenthOfTheWayToTheTargetEachSixtiethOfASecondAtAnyFrameRate) {
  for (const int frames : {1, 7, 30, 120, 500}) {
    Camera camera;
    camera.follow({1000, 0});
    for (int count = 0; count < frames; ++count) camera.advance(Seconds(0.5) / frames);
    EXPECT_NEAR(camera.position().x, 1000 * (1 - std::pow(0.9, 30)), 1e-6) << frames;
    EXPECT_EQ(camera.position().y, 0);
  }
}

TEST(Camera, ComesToRest) {
  Camera camera;
  camera.follow({500, 100});
  camera.shake(20);
  EXPECT_TRUE(camera.advance(Seconds(3)));
  EXPECT_FALSE(camera.advance(frame));
  EXPECT_EQ(camera.position(), (WorldPoint{500, 100}));
  EXPECT_EQ(camera.shake_offset().length(), 0);
}

TEST(Camera, TheStrongestShakeWinsAndMovesOnlyThePicture) {
  Viewpoint viewpoint = looking_at({9, 9});
  const Lens still = viewpoint.lens();
  viewpoint.shake(20);
  viewpoint.shake(3);
  EXPECT_EQ((viewpoint.shaken_lens().origin - still.origin).length(), 20);
  EXPECT_TRUE(viewpoint.advance(frame));
  EXPECT_NE(viewpoint.shaken_lens(), still);
  EXPECT_EQ(viewpoint.lens(), still);
}

TEST(Viewpoint, FitsAnyBoardInAnyWindowThroughResizesAndTurns) {
  for (const BoardSize board : {BoardSize{1, 1}, {9, 9}, {30, 16}, {1, 200}, {8192, 3}, {8192, 8192}}) {
    Viewpoint viewpoint = looking_at(board);
    for (const ScreenRect window : {ScreenRect{0, 0, 800, 600}, {0, 0, 600, 900}, {0, 0, 2560, 1440}}) {
      viewpoint.resize(window, window.grown(-20));
      viewpoint.turn(-1);
      viewpoint.set_top_down(window.width < window.height);
      EXPECT_TRUE(viewpoint.shows_whole_board()) << board.width << "x" << board.height << " in " << window.width;
    }
  }
}

TEST(Viewpoint, AFitLeavesNoTileUnderAPanel) {
  for (const bool top_down : {false, true}) {
    Viewpoint viewpoint = looking_at({30, 16}, 800, 600);
    viewpoint.set_panels({{10, 10, 330, 130}, {540, 10, 250, 190}, {620, 470, 170, 120}});
    viewpoint.set_top_down(top_down);
    EXPECT_EQ(viewpoint.detail(), Detail::blocks);
    for_each_tile({0, 0, 30, 16}, [&](TilePos tile) {
      EXPECT_FALSE(viewpoint.under_panel(viewpoint.lens().to_screen(centre_of(tile)), 0));
    });
  }
}

TEST(Viewpoint, OnceMovedHoldsStillWhenAPanelOpens) {
  Viewpoint viewpoint = looking_at({30, 16});
  viewpoint.pan({10, 10});
  const Lens before = viewpoint.lens();
  viewpoint.resize(viewpoint.window(), {400, 20, 860, 680});
  EXPECT_EQ(viewpoint.lens(), before);
}

TEST(Viewpoint, TilesLieOnWholePixelsAtEveryZoomThatShowsNumbers) {
  Viewpoint viewpoint = looking_at({8192, 8192});
  while (viewpoint.zoom() < max_zoom) {
    const double before = viewpoint.zoom();
    viewpoint.zoom_by(1, {333, 444});
    ASSERT_GT(viewpoint.zoom(), before);
    if (viewpoint.detail() != Detail::blocks) continue;
    const ScreenPoint at = viewpoint.lens().to_screen({4001, 77});
    EXPECT_EQ(at, (ScreenPoint{std::round(at.x), std::round(at.y)}));
  }
  viewpoint.zoom_by(-99, {0, 0});
  EXPECT_TRUE(viewpoint.shows_whole_board());
}

TEST(Viewpoint, TurnsAboutWhatItLooksAtAndCannotLoseTheBoard) {
  Viewpoint viewpoint = looking_at({100, 50});
  viewpoint.zoom_to_play({70, 10});
  viewpoint.turn(1);
  EXPECT_EQ(viewpoint.centre(), (GridPoint{70, 10}));
  viewpoint.pan({1e6, 1e6});
  EXPECT_FALSE(viewpoint.visible().empty());
}

TEST(Interest, HoldsWhatIsVisibleWithinTheProtocolsLimits) {
  std::mt19937 random(7420);
  const auto around_zero = [&](int reach) { return std::uniform_int_distribution(-reach, reach)(random); };
  for (const BoardSize board : {BoardSize{30, 16}, {512, 512}, {513, 40}, {3000, 8192}, {8192, 8192}}) {
    Viewpoint viewpoint = looking_at(board, 2560, 1440);
    Interest interest;
    for (int step = 0; step < 500; ++step) {
      viewpoint.zoom_by(around_zero(2), {900, 500});
      viewpoint.pan({1.0 * around_zero(900), 1.0 * around_zero(900)});
      interest = next_interest(interest, viewpoint);
      ASSERT_FALSE(interest.view.empty());
      ASSERT_LE(std::max(interest.view.width, interest.view.height), proto::max_view_side);
      if (viewpoint.detail() != Detail::overview) {
        ASSERT_EQ(intersection(interest.view, viewpoint.visible()), viewpoint.visible());
      }
      for (const auto& window : {interest.whole, interest.close}) {
        ASSERT_TRUE(!window || std::max(window->blocks.width, window->blocks.height) <= proto::max_overview_side);
      }
    }
  }
}

TEST(Interest, SeldomChangesWhilePanning) {
  Viewpoint viewpoint = looking_at({8192, 8192});
  viewpoint.zoom_to_play({4000, 4000});
  Interest interest;
  int changes = 0;
  for (int step = 0; step < 600; ++step) {
    viewpoint.pan({10, 0});
    const Interest next = next_interest(interest, viewpoint);
    changes += next != interest ? 1 : 0;
    interest = next;
  }
  EXPECT_LE(changes, 8);
}

TEST(Minimap, HasTheBoardsMiddleInItsOwn) {
  Viewpoint viewpoint = looking_at({101, 41});
  viewpoint.turn(3);
  const ScreenRect area{1000, 600, 200, 100};
  EXPECT_EQ(tile_at(Minimap::lens_for(viewpoint, area).to_grid(area.centre())), (TilePos{50, 20}));
}

TEST(Marks, AnArrowSitsWhereTheWayToItsMarkerLeavesTheStage) {
  EXPECT_EQ(edge_towards({0, 0, 200, 100}, {500, 150}), (ScreenPoint{200, 75}));
  EXPECT_EQ(edge_towards({0, 0, 200, 100}, {100, -350}), (ScreenPoint{100, 0}));
}

}  // namespace
}  // namespace isosweep::view
