#include "client/view/input/touch_gestures.hpp"

#include <gtest/gtest.h>

#include <random>

namespace isosweep::view {
namespace {

using namespace std::chrono_literals;

TEST(TouchGestures, ATapMaySlipAndADragLosesNoneOfTheWay) {
  TouchGestures touch;
  touch.down(1, {0, 0}, {});
  EXPECT_FALSE(touch.move(1, {6, 8}));
  EXPECT_EQ(touch.up(1), Click::open);
  touch.down(1, {0, 0}, {});
  EXPECT_FALSE(touch.move(1, {6, 8}));
  const auto motion = touch.move(1, {30, 0}).value();
  EXPECT_EQ(motion.by, (ScreenPoint{30, 0}));
  EXPECT_EQ(motion.scale, 1);
  touch.move(1, {0, 0});
  EXPECT_EQ(touch.up(1), std::nullopt);
}

TEST(TouchGestures, ALongPressFlagsAtOnceButOpensOnlyAsTheFingerLifts) {
  TouchGestures touch;
  touch.down(1, {}, {});
  EXPECT_EQ(touch.hold(long_press_time - 1ms), std::nullopt);
  EXPECT_EQ(touch.hold(long_press_time), Click::flag);
  EXPECT_EQ(touch.hold(1s), std::nullopt);
  EXPECT_EQ(touch.up(1), std::nullopt);
  touch.down(1, {}, {Click::flag, Click::open});
  EXPECT_EQ(touch.hold(1s), std::nullopt);
  EXPECT_EQ(touch.up(1), Click::open);
}

TEST(TouchGestures, AFingerWhoseLiftWasLostDoesNotSpoilTheNextTap) {
  TouchGestures touch;
  touch.down(1, {}, {});
  touch.move(1, {90, 0});
  EXPECT_TRUE(touch.down(1, {}, {}));
  EXPECT_EQ(touch.up(1), Click::open);
}

// From the first finger down to the last one up, with up to three at once.
TEST(TouchGestures, NoPanOrPinchEverOpensATileAndEveryStillFingerClicksOnce) {
  std::mt19937 random(12);
  const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
  TouchGestures touch;
  int still_ones = 0;
  for (int round = 0; round < 5000; ++round) {
    const TouchGestures::Meanings meanings =
        below(2) == 0 ? TouchGestures::Meanings{} : TouchGestures::Meanings{Click::flag, Click::open};
    std::map<int, ScreenPoint> fingers{{0, {}}};
    ASSERT_TRUE(touch.down(0, {}, meanings));
    bool spoiled = false;
    std::vector<Click> clicks;
    const auto note = [&](std::optional<Click> click) {
      if (!click) return;
      EXPECT_FALSE(spoiled) << "round " << round;
      clicks.push_back(*click);
    };
    for (auto held = 0ms; !fingers.empty(); held += below(150) * 1ms) {
      note(touch.hold(held));
      const int finger = below(6) == 0 ? below(3) : fingers.begin()->first;
      const int step = below(12);
      if (!fingers.contains(finger)) {
        spoiled = true;
        ASSERT_FALSE(touch.down(finger, fingers[finger] = {below(80) * 1.0, 0}, meanings));
      } else if (step < 8) {
        fingers[finger] = fingers[finger] + ScreenPoint{below(15) - 7.0, below(15) - 7.0};
        spoiled = spoiled || fingers[finger].length() > 10;
        const auto motion = touch.move(finger, fingers[finger]);
        ASSERT_TRUE(!motion || (spoiled && motion->scale > 0 && std::isfinite(motion->scale)));
      } else if (fingers.erase(finger); step == 8) {
        spoiled = true;
        touch.cancel(finger);
      } else {
        note(touch.up(finger));
      }
    }
    if (spoiled) {
      ASSERT_TRUE(clicks.empty() || clicks == std::vector{Click::flag}) << "round " << round;
    } else {
      ASSERT_EQ(clicks.size(), 1U) << "round " << round;
      ++still_ones;
    }
  }
  EXPECT_GT(still_ones, 1000);
  EXPECT_LT(still_ones, 4000);
}

}  // namespace
}  // namespace isosweep::view
