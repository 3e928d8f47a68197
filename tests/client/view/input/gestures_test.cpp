#include "client/view/input/gestures.hpp"

#include <gtest/gtest.h>

#include <string>

namespace isosweep::view {
namespace {

// Plays a script and returns what came of it. L, R and M press; l, r and m release; '.' slips a pixel and '>' moves
// far; '|' leaves the window. In the result o, f and c are clicks, p is a pan, s a slide, and '!' is a tile left
// pressed.
std::string play(const std::string& script, Ground ground = Ground::part) {
  Gestures gestures;
  ScreenPoint at;
  std::string result;
  for (const char step : script) {
    if (step == '|') gestures.leave();
    if (step == '.' || step == '>') {
      at.x += step == '.' ? 1 : 50;
      if (gestures.move(at)) result += 'p';
      if (gestures.sliding()) result += 's';
    }
    const std::size_t index = std::string_view("LRMlrm").find(step);
    if (index == std::string_view::npos) continue;
    const auto button = static_cast<MouseButton>(index % 3);
    if (const auto click = index < 3 ? gestures.press(button, at, ground) : gestures.release(button))
      result += "ofc"[static_cast<std::size_t>(*click)];
  }
  return gestures.pending() ? result + '!' : result;
}

TEST(Gestures, EachButtonClicksThroughASmallSlip) {
  EXPECT_EQ(play("L..l"), "o");
  EXPECT_EQ(play("R..r"), "f");
  EXPECT_EQ(play("M..m"), "c");
  EXPECT_EQ(play("L"), "!");
}

TEST(Gestures, ADragPansAndNeverClicks) {
  for (const char* script : {"L>l", "M>m", "L>Rlr", "L>|l"}) EXPECT_EQ(play(script), "p") << script;
  EXPECT_EQ(play("L>|>l>"), "pp");
}

TEST(Gestures, ADragLosesNoneOfTheWay) {
  Gestures gestures;
  gestures.press(MouseButton::left, {10, 10}, Ground::part);
  EXPECT_FALSE(gestures.move({13, 10}));
  EXPECT_EQ(gestures.move({40, 30}), (ScreenPoint{30, 20}));
  EXPECT_EQ(gestures.move({10, 10}), (ScreenPoint{-30, -20}));
}

TEST(Gestures, BothButtonsChordOnceWhicheverComesUpFirst) {
  for (const char* script : {"LRlr", "LRrl", "LRl>r"}) EXPECT_EQ(play(script), "c") << script;
  EXPECT_EQ(play("LR>lr"), "sc");
}

TEST(Gestures, AFlagLandsOnThePressAndItsButtonThenChordsWithTheOther) {
  EXPECT_EQ(play("R"), "f");
  EXPECT_EQ(play("R>r"), "f");
  for (const char* script : {"R>Llr", "R>Lrl", "RL.lr"}) EXPECT_EQ(play(script), "fc") << script;
  EXPECT_EQ(play("R>Ll>Llr"), "fcc");
}

TEST(Gestures, OnABoardThatFitsOnlyTheMiddleButtonPans) {
  EXPECT_EQ(play("L..l", Ground::whole_board), "o");
  EXPECT_EQ(play("L>>l", Ground::whole_board), "sso");
  EXPECT_EQ(play("M>m", Ground::whole_board), "p");
}

TEST(Gestures, WhereNoMoveCanBeMadeEveryButtonPans) {
  for (const char* script : {"L>l", "R>r", "M>m"}) EXPECT_EQ(play(script, Ground::scenery), "p") << script;
  EXPECT_EQ(play("R", Ground::scenery), "!");
}

TEST(Gestures, LeavingTheWindowCallsAClickOffWhetherOrNotTheReleasesCome) {
  for (const char* script : {"L|l", "LR|lr", "LR|"}) EXPECT_EQ(play(script), "") << script;
  EXPECT_EQ(play("LR|Ll"), "o");
  EXPECT_EQ(play("L>|Ll"), "po");
}

TEST(Gestures, AReleaseWithoutItsPressDoesNothing) { EXPECT_EQ(play("lr>m"), ""); }

}  // namespace
}  // namespace isosweep::view
