#include "client/view/input/intent.hpp"

#include <gtest/gtest.h>

#include <random>

namespace isosweep::view {
namespace {

using namespace std::chrono_literals;
using Kind = world::Move::Kind;

class Clicks : public ::testing::Test {
 protected:
  static constexpr PlayerId me = 1;
  static constexpr PlayerId teammate = 2;

  Clicks() { replica.apply(welcome, now); }

  void change(TilePos tile, char symbol, PlayerId by = teammate, std::vector<proto::RequestId> acks = {}) {
    proto::Update update{.tiles = {{rect_of(tile), std::string(1, symbol)}}};
    update.owners = {{by, tile}};
    update.acks = std::move(acks);
    replica.apply(update, now);
  }
  [[nodiscard]] Sight see(TilePos tile) const { return sight_of(replica, tile, {.can_move = true}, now); }
  [[nodiscard]] Intent quick(Click click, TilePos tile) const { return intent_of(click, see(tile), see(tile)); }
  static Intent move(Kind kind, TilePos tile) { return world::Move{kind, tile}; }

  const proto::Welcome welcome{.player = me, .game = {.id = 1, .rules = {{5, 5}, 0}, .phase = Phase::playing}};
  const Intent nothing;
  world::TimePoint now{1h};
  world::Replica replica;
};

TEST_F(Clicks, AFlagThatATeammatePlacesDuringThePressStays) {
  const Sight pressed = see({0, 0});
  change({0, 0}, 'F');
  now += 5s;
  EXPECT_EQ(intent_of(Click::flag, pressed, see({0, 0})), nothing);
}

TEST_F(Clicks, ATileThatATeammateOpensDuringThePressIsNotChorded) {
  const Sight pressed = see({1, 1});
  change({1, 1}, '1');
  now += 5s;
  for (const Click click : {Click::open, Click::chord}) EXPECT_EQ(intent_of(click, pressed, see({1, 1})), nothing);
}

TEST_F(Clicks, AChordIsCalledOffWhenTheFlagsAroundItChange) {
  change({1, 1}, '1');
  now += 5s;
  const Sight pressed = see({1, 1});
  change({4, 4}, 'F');
  EXPECT_EQ(intent_of(Click::open, pressed, see({1, 1})), move(Kind::chord, {1, 1}));
  change({1, 0}, 'F');
  EXPECT_EQ(intent_of(Click::open, pressed, see({1, 1})), nothing);
}

TEST_F(Clicks, ATeammatesChangeCountsOnlyOnceThePlayerCanHaveSeenIt) {
  change({0, 0}, 'F');
  change({1, 1}, '1');
  now += 100ms;
  EXPECT_EQ(quick(Click::open, {1, 1}), nothing);
  now += 200ms;
  EXPECT_EQ(quick(Click::open, {1, 1}), move(Kind::chord, {1, 1}));
  EXPECT_EQ(quick(Click::flag, {0, 0}), nothing);
  now += 700ms;
  EXPECT_EQ(quick(Click::flag, {0, 0}), move(Kind::unflag, {0, 0}));
  change({0, 0}, '#');
  EXPECT_EQ(quick(Click::open, {0, 0}), nothing);
  EXPECT_EQ(quick(Click::flag, {0, 0}), nothing);
}

TEST_F(Clicks, ThePlayersOwnChangesCountAtOnce) {
  replica.press(1, world::Press::Kind::flag, {0, 0}, now);
  EXPECT_EQ(quick(Click::flag, {0, 0}), move(Kind::unflag, {0, 0}));
  change({0, 0}, 'F', me, {1});
  EXPECT_EQ(quick(Click::flag, {0, 0}), move(Kind::unflag, {0, 0}));
  replica.press(2, world::Press::Kind::unflag, {0, 0}, now);
  change({0, 0}, '#', me, {2});
  EXPECT_EQ(quick(Click::open, {0, 0}), move(Kind::reveal, {0, 0}));
  replica.press(3, world::Press::Kind::open, {0, 0}, now);
  change({0, 0}, '1', me, {3});
  EXPECT_EQ(quick(Click::open, {0, 0}), move(Kind::chord, {0, 0}));
}

TEST_F(Clicks, ANumberFlagsItsNeighboursOnlyWhenAskedAndWhenAllMustBeMines) {
  change({0, 0}, '2');
  now += 5s;
  const auto eager = [&] {
    const Sight sight = sight_of(replica, {0, 0}, {.can_move = true, .number_flags = true}, now);
    return intent_of(Click::open, sight, sight);
  };
  EXPECT_EQ(eager(), move(Kind::chord, {0, 0}));
  change({1, 1}, '3');
  EXPECT_EQ(eager(), Intent(FlagAll{{{1, 0}, {0, 1}}}));
  EXPECT_EQ(quick(Click::open, {0, 0}), move(Kind::chord, {0, 0}));
  change({1, 0}, 'F');
  EXPECT_EQ(eager(), Intent(FlagAll{{TilePos{0, 1}}}));
}

TEST_F(Clicks, AQuestionMarkIsErasedByTheFlagsButtonAndLastsUntilTheNextGame) {
  replica.set_question_mark({2, 2}, true);
  EXPECT_EQ(quick(Click::open, {2, 2}), move(Kind::reveal, {2, 2}));
  replica.apply(welcome, now);
  EXPECT_EQ(quick(Click::flag, {2, 2}), Intent(EraseQuestionMark{{2, 2}}));
  replica.apply(proto::Update{.game = proto::GameChange{.id = 2}}, now);
  EXPECT_EQ(quick(Click::flag, {2, 2}), move(Kind::flag, {2, 2}));
}

TEST_F(Clicks, ANewGameOrAReconnectionCallsAPressOff) {
  Sight pressed = see({2, 2});
  replica.apply(welcome, now);
  EXPECT_EQ(intent_of(Click::open, pressed, see({2, 2})), nothing);
  pressed = see({2, 2});
  replica.apply(proto::Update{.game = proto::GameChange{.id = 2}}, now);
  EXPECT_EQ(intent_of(Click::open, pressed, see({2, 2})), nothing);
}

TEST_F(Clicks, WhateverHappensDuringAPressLeavesItsMeaningOrNothing) {
  std::mt19937 random(9);
  const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
  const auto any_sight = [&](TilePos tile) {
    return sight_of(replica, tile, {below(8) != 0, below(8) == 0, below(8) != 0, below(2) == 0}, now);
  };
  int moves_kept = 0;
  int called_off = 0;
  for (int round = 0; round < 3000; ++round) {
    const TilePos tile{below(3), below(3)};
    const auto click = static_cast<Click>(below(3));
    const Sight pressed = any_sight(tile);
    const Intent meant = intent_of(click, pressed, pressed);
    for (int left = below(4); left > 0; --left) change({below(3), below(3)}, "###FF012*"[below(9)]);
    if (below(30) == 0) replica.apply(welcome, now);
    now += below(600) * 1ms;
    const Intent done = intent_of(click, pressed, any_sight(tile));
    ASSERT_TRUE(done == meant || done == nothing) << "round " << round;
    moves_kept += std::holds_alternative<world::Move>(done) ? 1 : 0;
    called_off += done != meant ? 1 : 0;
  }
  EXPECT_GT(moves_kept, 300);
  EXPECT_GT(called_off, 100);
}

}  // namespace
}  // namespace isosweep::view
