#include <gtest/gtest.h>

#include "common/game/game.hpp"

namespace isosweep::game {
namespace {

using namespace std::chrono_literals;
using Rows = std::vector<std::string>;

struct Table {
  explicit Table(const Rows& rows, int lives = 3, bool given_layout = true)
      : layout(std::make_shared<const MineLayout>(MineLayout::from_rows(rows))),
        game({layout->size(), layout->mines(), lives, false, given_layout}, given_layout ? layout : nullptr) {}

  Changes play(Action action, TilePos tile, PlayerId player = 1) {
    Changes changes = game.draft({now, {{action, player, tile}}, freeze}, action == Action::reveal ? layout : nullptr);
    game.commit();
    return changes;
  }
  Changes reveal(TilePos tile, PlayerId player = 1) { return play(Action::reveal, tile, player); }
  Changes flag(TilePos tile, PlayerId player = 1) { return play(Action::flag, tile, player); }
  Changes chord(TilePos tile, PlayerId player = 1) { return play(Action::chord, tile, player); }

  [[nodiscard]] Rows visible() const { return game.view().area(layout->size().rect()).rows(); }
  [[nodiscard]] const Status& status() const { return game.view().status(); }
  [[nodiscard]] Player player(PlayerId id) const {
    for (const Player& each : game.view().players()) {
      if (each.id == id) return each;
    }
    return {};
  }

  SharedLayout layout;
  Game game;
  TimePoint now{1h};
  std::chrono::seconds freeze{};
};

TEST(Reveal, OfAZeroOpensItsArea) {
  Table table({"...*.", ".....", "...*."});
  table.reveal({0, 0});
  EXPECT_EQ(table.visible(), (Rows{"001##", "002##", "001##"}));
  EXPECT_EQ(table.status().phase, Phase::playing);
  EXPECT_EQ(table.player(1).revealed, 9);
}

TEST(Reveal, OfAFlaggedTileChangesNothing) {
  Table table({"*.."});
  table.flag({0, 0}, 1);
  EXPECT_TRUE(table.reveal({0, 0}, 2).chunks.empty());
  EXPECT_EQ(table.visible(), Rows{"F##"});
  EXPECT_EQ(table.status().phase, Phase::ready);
}

TEST(Reveal, ByATeammateIsIgnoredForHalfASecondAfterAGeneratedOpening) {
  Table table({"..*..*.."}, 3, false);
  table.reveal({0, 0}, 1);
  table.now += 80ms;
  table.reveal({2, 0}, 2);
  table.reveal({3, 0}, 1);
  table.now += 419ms;
  table.reveal({7, 0}, 2);
  EXPECT_EQ(table.visible(), Rows{"01#1####"});
  table.now += 1ms;
  table.reveal({7, 0}, 2);
  EXPECT_EQ(table.visible(), Rows{"01#1##10"});
}

TEST(Flag, SetTwiceStaysTheFirstPlayers) {
  Table table({"*.."});
  table.flag({0, 0}, 1);
  table.flag({0, 0}, 2);
  EXPECT_EQ(table.status().flags, 1);
  EXPECT_EQ(table.game.view().tiles({0, 0})->owners, (std::vector<PlayerTile>{{1, {0, 0}}}));
  table.play(Action::unflag, {0, 0}, 2);
  EXPECT_EQ(table.status().flags, 0);
  EXPECT_EQ(table.player(1).flags, 0);
}

TEST(Flag, OnASafeTileIsClearedByAFlood) {
  Table table({"....*."});
  table.flag({2, 0}, 1);
  table.reveal({0, 0}, 2);
  EXPECT_EQ(table.visible(), Rows{"0001##"});
  EXPECT_EQ(table.status().flags, 0);
  EXPECT_EQ(table.player(1).flags, 0);
}

TEST(Flag, IsCountedAsRightOnlyOnceTheGameIsOver) {
  Table table({"..*.*"}, 3, false);
  table.flag({2, 0});
  table.reveal({0, 0});
  table.flag({4, 0});
  EXPECT_EQ(table.player(1).right_flags, 0);
  table.reveal({3, 0});
  EXPECT_EQ(table.player(1).right_flags, 2);
}

TEST(Chord, NeedsExactlyItsNumberOfFlags) {
  Table table({"*..", "...", "..*"});
  table.reveal({1, 1});
  table.flag({0, 0});
  EXPECT_TRUE(table.chord({1, 1}).chunks.empty());
  table.flag({2, 2});
  table.flag({2, 0});
  EXPECT_TRUE(table.chord({1, 1}).chunks.empty());
  table.play(Action::unflag, {2, 0});
  table.chord({1, 1});
  EXPECT_EQ(table.visible(), (Rows{"F10", "121", "01F"}));
}

TEST(Chord, OnAWrongFlagHitsTheMine) {
  Table table({"*..", "..."});
  table.reveal({1, 1});
  table.flag({0, 1});
  EXPECT_EQ(table.chord({1, 1}, 7).mine_hits, (std::vector<PlayerTile>{{7, {0, 0}}}));
  EXPECT_EQ(table.visible(), (Rows{"*10", "F10"}));
}

TEST(Chord, CountsAHitMineAsAFlag) {
  Table table({"*.", ".."});
  table.reveal({1, 1});
  table.reveal({0, 0});
  table.chord({1, 1});
  EXPECT_EQ(table.status().phase, Phase::won);
  EXPECT_EQ(table.visible(), (Rows{"*1", "11"}));
}

TEST(Loss, ShowsTheWrongFlagAndTheMines) {
  Table table({"*...*", "....."}, 1);
  table.reveal({1, 1});
  table.flag({0, 1});
  table.chord({1, 1});
  EXPECT_EQ(table.status().phase, Phase::lost);
  EXPECT_EQ(table.visible(), (Rows{"*101m", "x101#"}));
}

TEST(Lives, AreSharedAndNeverOverspent) {
  Table table({"***."}, 2);
  const Changes changes = table.game.advance({table.now,
                                              {{Action::reveal, 1, {0, 0}},
                                               {Action::reveal, 2, {1, 0}},
                                               {Action::reveal, 3, {2, 0}},
                                               {Action::reveal, 3, {3, 0}}}});
  EXPECT_EQ(changes.mine_hits.size(), 2U);
  EXPECT_EQ(table.status().phase, Phase::lost);
  EXPECT_EQ(table.visible(), Rows{"**m#"});
}

TEST(Lives, OfZeroNeverRunOut) {
  Table table({"*****."}, 0);
  for (int x = 0; x < 6; ++x) table.reveal({x, 0});
  EXPECT_EQ(table.status().phase, Phase::won);
  EXPECT_EQ(table.status().flags, 0);
}

TEST(Win, FlagsTheMinesAndIgnoresLaterMovesOfItsStep) {
  Table table({"..*"}, 1);
  table.game.advance({table.now, {{Action::reveal, 1, {0, 0}}, {Action::reveal, 2, {2, 0}}}});
  EXPECT_EQ(table.status().phase, Phase::won);
  EXPECT_EQ(table.visible(), Rows{"01F"});
  EXPECT_EQ(table.status().flags, 1);
}

TEST(Freeze, StopsOnlyThePlayerWhoHitAndOnlyForItsTime) {
  Table table({"*.*.*.*"}, 0);
  table.freeze = 5s;
  table.reveal({0, 0}, 1);
  table.now += 4999ms;
  EXPECT_EQ(table.reveal({1, 0}, 1).frozen_commands, std::vector<std::size_t>{0});
  table.reveal({3, 0}, 2);
  EXPECT_EQ(table.visible(), Rows{"*##2###"});
  table.now += 1ms;
  table.reveal({1, 0}, 1);
  EXPECT_EQ(table.visible(), Rows{"*2#2###"});
}

TEST(Clock, RunsFromTheFirstRevealToTheEndHoweverLong) {
  Table table({".*."});
  EXPECT_EQ(table.status().elapsed(table.now + 1h), 0ms);
  table.reveal({0, 0});
  for (const std::chrono::seconds span : {1000s, 3600s, 86'400s})
    EXPECT_EQ(table.status().elapsed(table.now + span), span);
  table.now += 48h;
  table.reveal({2, 0});
  EXPECT_EQ(table.status().elapsed(table.now + 1h), 48h);
}

TEST(Clock, DoesNotFollowTheSystemClockBackwards) {
  Table table({".*."});
  table.reveal({0, 0});
  table.now -= 10min;
  table.reveal({2, 0});
  EXPECT_EQ(table.status().elapsed(table.now), 0ms);
}

TEST(Draft, IsNotShownAndRollsBackWithItsLayout) {
  Table table({"..*."}, 3, false);
  table.flag({1, 0}, 2);
  const Status before = table.status();
  table.game.draft({table.now, {{Action::reveal, 1, {0, 0}}}}, table.layout);
  EXPECT_EQ(table.visible(), Rows{"#F##"});
  table.game.roll_back();
  EXPECT_EQ(table.status(), before);
  EXPECT_FALSE(table.game.has_layout());
  EXPECT_EQ(table.player(2).flags, 1);
  EXPECT_EQ(table.reveal({0, 0}).status.revealed, 2);
}

}  // namespace
}  // namespace isosweep::game
