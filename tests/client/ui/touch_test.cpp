#include "tests/client/ui/page.hpp"

namespace isosweep::ui {
namespace {

// Ten buttons, 50 high, in a list that shows four.
class Touch : public Page {
 protected:
  Touch() {
    style("list { width: 200px; height: 200px; overflow: auto; } button, slider { height: 50px; }");
    for (int row = 0; row < 10; ++row) list.append("button").on(Event::click, [this, row] { clicked.push_back(row); });
  }

  bool touch(InputKind kind, Point at, int finger = 1) {
    return document.handle({.kind = kind, .position = at, .finger = finger});
  }
  void swipe(const std::vector<Point>& path) {
    touch(InputKind::touch_down, path.front());
    for (const Point point : path) touch(InputKind::touch_move, point);
    touch(InputKind::touch_up, path.back());
    document.refresh();
  }

  Element& list = add("list");
  std::vector<int> clicked;
};

TEST_F(Touch, ATapClicksEvenIfTheFingerRolls) {
  swipe({{20, 70}, {23, 74}});
  EXPECT_EQ(clicked, std::vector{1});
  EXPECT_TRUE(document.touch());
  EXPECT_EQ(document.hovered(), nullptr);
  click({20, 20});
  EXPECT_FALSE(document.touch());
}

TEST_F(Touch, ADragScrollsAndActivatesNothingEvenIfItEndsWhereItBegan) {
  swipe({{20, 170}, {20, 100}, {20, 170}});
  swipe({{20, 170}, {20, 70}});
  EXPECT_EQ(list.placement().scroll, 100);
  EXPECT_TRUE(clicked.empty());
  swipe({{20, 20}});
  EXPECT_EQ(clicked, std::vector{2});
}

TEST_F(Touch, NeitherACancelledFingerNorASecondOneClicks) {
  touch(InputKind::touch_down, {20, 20});
  EXPECT_TRUE(touch(InputKind::touch_down, {20, 70}, 2));
  EXPECT_TRUE(touch(InputKind::touch_up, {20, 70}, 2));
  touch(InputKind::touch_cancel, {20, 20});
  EXPECT_TRUE(clicked.empty());
  EXPECT_EQ(document.pressed(), nullptr);
}

TEST_F(Touch, AFingerThatLandsBesideTheTreeIsLeftAloneOverIt) {
  EXPECT_FALSE(touch(InputKind::touch_down, {300, 20}));
  EXPECT_FALSE(touch(InputKind::touch_move, {20, 20}));
  EXPECT_FALSE(touch(InputKind::touch_up, {20, 20}));
  EXPECT_TRUE(clicked.empty());
}

TEST_F(Touch, ASliderMovesOnlyUnderASidewaysDrag) {
  list.clear();
  Element& slider = list.append("slider");
  for (int row = 0; row < 9; ++row) list.append("button");
  swipe({{100, 30}, {100, 15}});
  EXPECT_EQ(slider.number(), 0);
  swipe({{100, 20}, {199, 22}});
  EXPECT_EQ(slider.number(), 1);
}

TEST_F(Touch, TheSystemsOwnInputEditsTheFocusedFieldWithinItsLimit) {
  Element& field = add("input", {.id = "name", .max_length = 3});
  int changes = 0;
  field.on(Event::change, [&] { ++changes; }).focus();
  EXPECT_TRUE(document.handle({.kind = InputKind::field_value, .text = "한글abc"}));
  EXPECT_EQ(document.focused_field().value_or(FocusedField{}).value, "한글a");
  EXPECT_EQ(changes, 1);
  document.set_field_covered(true);
  EXPECT_TRUE(drawn_texts().empty());
}

TEST_F(Touch, ATargetInDpIsAsLargeAsAFingerAtAnyInterfaceSize) {
  style("a { height: 44dp; }");
  auto& target = add("a");
  for (const float scale : {0.75F, 2.F}) {
    document.resize({1080, 1920}, scale, 3);
    EXPECT_EQ(box(target).height, 132);
  }
}

TEST_F(Touch, APhoneIsCompactAtAnyDisplayScale) {
  document.resize({1080, 1920}, 1, 3);
  EXPECT_TRUE(document.compact());
  EXPECT_EQ(document.rem(), 42);
  document.resize({1080, 1920});
  EXPECT_FALSE(document.compact());
}

}  // namespace
}  // namespace isosweep::ui
