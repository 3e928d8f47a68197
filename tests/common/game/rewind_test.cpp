#include "common/game/rewind.hpp"

#include <gtest/gtest.h>

namespace isosweep::game {
namespace {

// Mines are at odd x. Each move reveals one tile, a step of its own.
struct TimedReveal {
  int minute = 0;
  PlayerId player = nobody;
  int x = 0;
};

std::string rewound(const std::vector<TimedReveal>& moves) {
  const auto layout = std::make_shared<const MineLayout>(MineLayout::from_rows({".*.*.*.*."}));
  Replay lost{.rules = {layout->size(), layout->mines(), 3, false, true}, .layout = layout};
  for (const TimedReveal& move : moves) {
    lost.steps.push_back({TimePoint(std::chrono::minutes(move.minute)), {{Action::reveal, move.player, {move.x, 0}}}});
  }
  const Game game(lost.rules, layout, before_last_hits(lost));
  return game.view().area(layout->size().rect()).rows().front();
}

TEST(Rewind, TakesBackHitsWithNothingOpenedBetweenThemWhoeverMadeThem) {
  EXPECT_EQ(rewound({{0, 1, 0}, {1, 2, 1}, {20, 3, 3}, {40, 4, 5}}), "1########");
}

TEST(Rewind, TakesBackOnePlayersSpreeButNobodyElsesWork) {
  EXPECT_EQ(rewound({{0, 1, 0}, {1, 2, 1}, {1, 2, 2}, {2, 2, 3}, {2, 2, 4}, {3, 2, 5}}), "1########");
  EXPECT_EQ(rewound({{0, 1, 0}, {1, 2, 1}, {1, 1, 2}, {2, 2, 3}, {2, 2, 4}, {3, 2, 5}}), "1*2######");
}

TEST(Rewind, KeepsWhatOnePlayerOpenedBetweenHitsThatWereFarApart) {
  EXPECT_EQ(rewound({{0, 1, 0}, {1, 1, 1}, {9, 1, 2}, {20, 1, 3}, {30, 1, 4}, {40, 1, 5}}), "1*2*2####");
}

TEST(Rewind, OfNothingButHitsIsAnUntouchedBoard) { EXPECT_EQ(rewound({{0, 1, 1}, {0, 1, 3}, {0, 1, 5}}), "#########"); }

}  // namespace
}  // namespace isosweep::game
