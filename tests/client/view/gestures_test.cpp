#include "client/view/gestures.hpp"

#include <gtest/gtest.h>

#include <string>

namespace isosweep::view {
namespace {

// Plays a script and returns what came of it. L, R and M press; l, r and m release; '.' slips a pixel and '>' moves
// far; '|' leaves the window. In the result o, f and c are clicks, p is a pan, and '!' is a tile left pressed.
std::string play(const std::string& script) {
  Gestures gestures;
  ScreenPoint at;
  std::string result;
  for (const char step : script) {
    if (step == '|') gestures.leave();
    if (step == '.' || step == '>') {
      at.x += step == '.' ? 1 : 50;
      if (gestures.move(at)) result += 'p';
    }
    const std::size_t index = std::string_view("LRMlrm").find(step);
    if (index == std::string_view::npos) continue;
    const auto button = static_cast<MouseButton>(index % 3);
    if (index < 3) {
      gestures.press(button, at);
    } else if (const auto click = gestures.release(button)) {
      result += "ofc"[static_cast<std::size_t>(*click)];
    }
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
  for (const char* script : {"L>l", "R>r", "M>m", "L>Rlr", "L>|l"}) EXPECT_EQ(play(script), "p") << script;
  EXPECT_EQ(play("L>|>l>"), "pp");
}

TEST(Gestures, ADragLosesNoneOfTheWay) {
  Gestures gestures;
  gestures.press(MouseButton::left, {10, 10});
  EXPECT_FALSE(gestures.move({13, 10}));
  EXPECT_EQ(gestures.move({40, 30}), (ScreenPoint{30, 20}));
  EXPECT_EQ(gestures.move({10, 10}), (ScreenPoint{-30, -20}));
}

TEST(Gestures, BothButtonsChordOnceInAnyOrder) {
  for (const char* script : {"LRlr", "LRrl", "RLlr", "RLrl", "LR>lr", "LRl>r", "LRlLlr"}) {
    EXPECT_EQ(play(script), "c") << script;
  }
}

TEST(Gestures, LeavingTheWindowCallsAClickOffWhetherOrNotTheReleasesCome) {
  for (const char* script : {"L|l", "LR|lr", "RL|lr", "LR|"}) EXPECT_EQ(play(script), "") << script;
  EXPECT_EQ(play("LR|Ll"), "o");
  EXPECT_EQ(play("L>|Ll"), "po");
}

TEST(Gestures, AReleaseWithoutItsPressDoesNothing) { EXPECT_EQ(play("lr>m"), ""); }

}  // namespace
}  // namespace isosweep::view
