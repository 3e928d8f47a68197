#include "client/screens/game/board_pane.hpp"

#include <gtest/gtest.h>

#include <random>

namespace isosweep::screens {
namespace {

using namespace std::chrono_literals;

world::Replica team_of_three() {
  world::Replica replica;
  replica.apply(proto::Welcome{.player = 1, .players = {{1}, {2}, {3}}, .game = {.id = 1, .rules = {{40, 40}, 0}}});
  return replica;
}

class BoardPaneTest : public ::testing::Test {
 protected:
  BoardPaneTest() {
    context.window.document().resize({1280, 720}, 1);
    pane.arrange({0, 0, 1280, 720}, {});
  }

  view::Intent point(ui::InputKind kind, float x, float y, std::uint32_t time = 0) {
    return pane.handle({.kind = kind, .position = {x, y}, .time = ui::InputTime(time)}, playing);
  }
  view::Intent click(float x, float y, std::uint32_t time) {
    point(ui::InputKind::pointer_down, x, y, time);
    return point(ui::InputKind::pointer_up, x, y, time + 50);
  }
  view::Intent key(ui::Key pressed) { return pane.handle({.kind = ui::InputKind::key_down, .key = pressed}, playing); }
  static view::Intent reveal(TilePos tile) { return world::Move{world::Move::Kind::reveal, tile}; }

  view::Intent touch(ui::InputKind kind, int finger, view::ScreenPoint at, std::uint32_t time = 0) {
    return pane.handle({.kind = kind, .position = view::to_gfx(at), .time = ui::InputTime(time), .finger = finger},
                       playing);
  }
  view::Intent button(ui::InputKind kind, ui::Button which, TilePos tile) {
    return pane.handle({.kind = kind, .position = view::to_gfx(pane.frame().top_of(tile)), .button = which}, playing);
  }
  void become_a_phone() {
    context.window.document().resize({360, 640}, 1);
    context.window.document().set_touch(true);
    replica.apply(proto::Welcome{.player = 1, .game = {.id = 2, .rules = {{9, 9}, 0}}});
    pane.arrange({0, 0, 360, 640}, {});
    pane.update(context.window.now());
  }
  static view::Intent flag(TilePos tile) { return world::Move{world::Move::Kind::flag, tile}; }

  view::Stance playing{.can_move = true};
  const view::Intent nothing;
  Context context;
  world::Replica replica = team_of_three();
  BoardPane pane{context, replica};
};

TEST_F(BoardPaneTest, AReleaseOffTheWindowClicksNothingAndLeavesNothingPressed) {
  point(ui::InputKind::pointer_down, 640, 360);
  EXPECT_NE(pane.pending(playing), nothing);
  point(ui::InputKind::pointer_leave, 640, -1);
  EXPECT_EQ(pane.pending(playing), nothing);
  EXPECT_EQ(point(ui::InputKind::pointer_up, 640, 360), nothing);
}

TEST_F(BoardPaneTest, ADriftOfUpToSixteenPixelsKeepsThePressedTileAtAnyZoom) {
  std::mt19937 random(9);
  const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
  for (int round = 0; round < 400; ++round) {
    if (round % 40 == 39) pane.viewpoint().zoom_by(1, {640, 360});
    const ui::Point at{between(540, 740), between(300, 420)};
    point(ui::InputKind::pointer_move, at.x, at.y);
    const TilePos aimed = pane.hovered().value();
    const view::Lens lens = pane.viewpoint().lens();
    const float angle = between(0, 7);
    point(ui::InputKind::pointer_down, at.x, at.y);
    ASSERT_EQ(point(ui::InputKind::pointer_up, at.x + 15.99F * std::cos(angle), at.y + 15.99F * std::sin(angle)),
              reveal(aimed));
    ASSERT_EQ(pane.viewpoint().lens(), lens);
  }
}

TEST_F(BoardPaneTest, ALongDriftWithinALargeTileIsAClick) {
  pane.viewpoint().zoom_by(30, {640, 360});
  pane.viewpoint().look_at({20, 20});
  point(ui::InputKind::pointer_down, 590, 345);
  EXPECT_EQ(point(ui::InputKind::pointer_up, 690, 345), reveal({20, 20}));
}

TEST_F(BoardPaneTest, AJumpOfTheCameraNeverMovesAClickToAnotherTile) {
  pane.viewpoint().zoom_by(30, {640, 360});
  pane.viewpoint().look_at({20, 20});
  point(ui::InputKind::pointer_down, 640, 345);
  pane.show({2, 2});
  EXPECT_EQ(point(ui::InputKind::pointer_up, 640, 345), reveal({20, 20}));
  EXPECT_EQ(click(640, 345, 0), nothing);
  context.window.advance(context.window.now() + 1s);
  EXPECT_EQ(click(640, 345, 0), reveal({2, 2}));
}

TEST_F(BoardPaneTest, ADoubleOrTripleClickFromAfarOnlyZooms) {
  replica.apply(proto::Welcome{.player = 1, .game = {.id = 2, .rules = {{1024, 1024}, 0}}});
  pane.update(context.window.now());
  for (const std::uint32_t time : {1000U, 1400U, 1800U}) EXPECT_EQ(click(600, 300, time), nothing);
  EXPECT_EQ(pane.viewpoint().detail(), view::Detail::blocks);
  EXPECT_NE(click(600, 300, 2400), nothing);
}

TEST_F(BoardPaneTest, AFlagAndItsChordAreOneGestureEvenBetweenSmallTiles) {
  using enum ui::InputKind;
  replica.apply(proto::Update{.tiles = {{{21, 20, 1, 1}, "1"}}});
  ASSERT_LT((pane.frame().top_of({21, 20}) - pane.frame().top_of({20, 20})).length(), 19);
  EXPECT_EQ(button(pointer_down, ui::Button::right, {20, 20}), flag({20, 20}));
  EXPECT_EQ(button(pointer_down, ui::Button::left, {21, 20}), nothing);
  EXPECT_EQ(button(pointer_up, ui::Button::left, {21, 20}),
            view::Intent(world::Move{world::Move::Kind::chord, {21, 20}}));
  EXPECT_EQ(button(pointer_up, ui::Button::right, {21, 20}), nothing);
}

TEST_F(BoardPaneTest, ADragOnABoardThatFitsCarriesThePressUnlessItBeganBesideTheBoard) {
  using enum ui::InputKind;
  const view::Lens lens = pane.viewpoint().lens();
  button(pointer_down, ui::Button::left, {20, 20});
  button(pointer_move, ui::Button::left, {30, 20});
  EXPECT_EQ(button(pointer_up, ui::Button::left, {20, 21}), reveal({20, 21}));
  point(pointer_down, 5, 5);
  button(pointer_move, ui::Button::left, {30, 20});
  EXPECT_EQ(button(pointer_up, ui::Button::left, {30, 20}), nothing);
  EXPECT_EQ(pane.viewpoint().lens(), lens);
}

TEST_F(BoardPaneTest, ATapOpensAndALongPressFlagsUntilTheyAreSwapped) {
  using enum ui::InputKind;
  become_a_phone();
  const view::ScreenPoint at = pane.frame().top_of({2, 3});
  for (const bool swapped : {false, true}) {
    playing.tap_flags = swapped;
    touch(touch_down, 7, at);
    EXPECT_EQ(touch(touch_up, 7, at, 80), swapped ? flag({2, 3}) : reveal({2, 3}));
    touch(touch_down, 8, at);
    EXPECT_EQ(pane.poll(playing), nothing);
    context.window.advance(context.window.now() + view::long_press_time);
    EXPECT_EQ(pane.poll(playing), swapped ? nothing : flag({2, 3}));
    EXPECT_EQ(touch(touch_up, 8, at, 400), swapped ? reveal({2, 3}) : nothing);
    touch(touch_down, 9, at, 1000);
    EXPECT_EQ(touch(touch_up, 9, at, 1400), swapped ? reveal({2, 3}) : flag({2, 3})) << "between two polls";
  }
}

TEST_F(BoardPaneTest, APinchZoomsAboutTheFingersAndTinyTilesOnlyZoomAtATap) {
  using enum ui::InputKind;
  become_a_phone();
  const view::Lens before = pane.viewpoint().lens();
  touch(touch_down, 1, {150, 300});
  touch(touch_down, 2, {210, 300});
  touch(touch_move, 1, {120, 300});
  touch(touch_move, 2, {240, 300});
  EXPECT_NEAR(pane.viewpoint().zoom(), 2 * before.zoom, view::zoom_unit);
  EXPECT_LT((pane.viewpoint().lens().to_grid({180, 300}) - before.to_grid({180, 300})).length(), 0.1);
  touch(touch_move, 2, {190, 300});
  EXPECT_EQ(touch(touch_up, 1, {170, 300}), nothing);
  EXPECT_EQ(touch(touch_up, 2, {190, 300}), nothing);

  ASSERT_FALSE(pane.viewpoint().playable());
  touch(touch_down, 1, pane.frame().top_of({4, 4}));
  EXPECT_EQ(touch(touch_up, 1, pane.frame().top_of({4, 4})), nothing);
  EXPECT_TRUE(pane.viewpoint().playable());
}

TEST_F(BoardPaneTest, FollowingZoomsOutToHoldTheTeamAndBackInWhenItGathers) {
  key(ui::Key::g);
  for (int step = 0; step < 6; ++step) pane.handle({.kind = ui::InputKind::wheel, .wheel = 1});
  const double chosen = pane.viewpoint().zoom();
  replica.apply(proto::Update{.cursors = {{2, {0, 0}}, {3, {39, 39}}}});
  for (int frame = 1; frame <= 20; ++frame) pane.update(context.window.now() + frame * 100ms);
  for (const TilePos tile : {TilePos{0, 0}, {39, 39}})
    EXPECT_TRUE(pane.viewpoint().stage().contains(pane.frame().top_of(tile)));
  replica.apply(proto::Update{.cursors = {{3, {1, 1}}}});
  pane.update(context.window.now() + 3s);
  EXPECT_EQ(pane.viewpoint().zoom(), chosen);
}

TEST_F(BoardPaneTest, OnAHugeBoardTheWayToTheLastTileEndsOnItOnceItsTilesArrive) {
  replica.apply(proto::Welcome{.player = 1, .game = {.id = 2, .rules = {{2048, 2048}, 0}, .phase = Phase::playing}});
  replica.apply(proto::Update{.overview = {{8, {{0, 0, 256, 256}, "9"}}, {8, {{20, 30, 1, 1}, "8"}}}});
  pane.update(context.window.now());
  key(ui::Key::u);
  EXPECT_EQ(pane.hovered(), (TilePos{167, 247}));
  replica.apply(proto::Update{.tiles = {{{128, 192, 128, 128}, "0"}, {{160, 240, 3, 3}, "FFFF#FFFF"}}});
  for (int frame = 1; frame <= 20; ++frame) pane.update(context.window.now() + frame * 100ms);
  EXPECT_EQ(pane.hovered(), (TilePos{161, 241}));
  EXPECT_EQ(pane.viewpoint().centre(), (view::GridPoint{161, 241}));
}

TEST_F(BoardPaneTest, SpaceFirstShowsWhichTileItWouldOpen) {
  EXPECT_EQ(key(ui::Key::space), nothing);
  const TilePos marked = pane.hovered().value();
  EXPECT_EQ(key(ui::Key::space), reveal(marked));
}

TEST_F(BoardPaneTest, FollowsTheMiddleOfTheTeammatesUntilADrag) {
  replica.apply(proto::Update{.cursors = {{1, {39, 39}}, {2, {2, 4}}, {3, {10, 8}}}});
  key(ui::Key::g);
  for (int frame = 1; frame <= 20; ++frame) pane.update(context.window.now() + frame * 100ms);
  EXPECT_EQ(pane.viewpoint().centre(), (view::GridPoint{6, 6}));
  point(ui::InputKind::pointer_down, 640, 360);
  point(ui::InputKind::pointer_move, 700, 360);
  EXPECT_FALSE(pane.camera().following().anyone());
}

}  // namespace
}  // namespace isosweep::screens
