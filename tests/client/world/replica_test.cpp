#include "client/world/replica.hpp"

#include <gtest/gtest.h>

#include <random>

namespace isosweep::world {
namespace {

using namespace std::chrono_literals;
using Rows = std::vector<std::string>;

constexpr TimePoint start{1h};
constexpr PlayerId ada = 1;
constexpr PlayerId bo = 2;

proto::Welcome welcome_to(BoardSize size) {
  return {.player = ada,
          .players = {{ada, "Ada"}, {bo, "Bo"}},
          .game = {.id = 1, .rules = {{size.width, size.height}, 1}, .phase = Phase::playing}};
}

Replica joined(BoardSize size, Animation animation = Animation::off) {
  Replica replica(animation);
  replica.apply(welcome_to(size), start);
  return replica;
}

Rows rows_of(const Replica& replica) { return replica.area(replica.game().size().rect()).rows(); }

TEST(Replica, PatchesFillSkipAndStopAtTheEdge) {
  Replica replica = joined({3, 2});
  replica.apply(proto::Update{.tiles = {{{1, 0, 9, 9}, "0"}, {{0, 0, 2, 2}, "F..1"}}});
  EXPECT_EQ(rows_of(replica), (Rows{"F00", "#10"}));
}

TEST(Replica, AgreesWithAPlainArrayUnderRandomPatches) {
  const BoardSize size{150, 70};
  Replica replica = joined(size, Animation::on);
  VisibleArea expected(size.rect());
  std::mt19937 random(7420);
  const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
  for (int round = 0; round < 100; ++round) {
    proto::Patch patch{{below(150), below(70), 1 + below(80), 1 + below(20)}, ""};
    for (int left = round % 3 == 0 ? 1 : patch.rect.area(); left > 0; --left) patch.cells += "012#F*mx.."[below(10)];
    for_each_tile(intersection(patch.rect, size.rect()),
                  [&](TilePos tile) { expected[tile] = cell_from_symbol(patch.at(tile)).value_or(expected[tile]); });
    replica.apply(proto::Update{.tiles = {patch}});
    ASSERT_EQ(replica.area(size.rect()), expected) << "round " << round;
  }
}

TEST(Replica, ANewGameCoversEveryTileAndKeepsTheResult) {
  Replica replica = joined({2, 1});
  replica.apply(proto::Update{.tiles = {{{0, 0, 2, 1}, "1F"}}, .result = proto::Result{.game = 1, .won = true}});
  replica.apply(proto::Update{.game = proto::GameChange{.id = 2, .rules = Rules{{3, 1}, 0}}});
  EXPECT_EQ(rows_of(replica), Rows{"###"});
  EXPECT_EQ(replica.result()->game, 1U);
}

TEST(Replica, AFlagLosesItsOwnerWhenAFloodClearsIt) {
  Replica replica = joined({2, 1});
  replica.apply(proto::Update{.tiles = {{{0, 0, 2, 1}, "F"}}, .owners = {{bo, {0, 0}}, {bo, {1, 0}}}});
  replica.apply(proto::Update{.tiles = {{{0, 0, 2, 1}, "0x"}}});
  EXPECT_EQ(replica.owner({0, 0}), nobody);
  EXPECT_EQ(replica.owner({1, 0}), bo);
}

TEST(Replica, HoldsABoundedNumberOfChunksAndAllOfTheView) {
  Replica replica = joined({8192, 8192});
  for (int step = 0; step < 24; ++step) {
    const TileRect view{step % 16 * 512, step / 16 * 512, 512, 512};
    replica.set_view(view);
    proto::Update update;
    for_each_chunk(view, [&](ChunkPos at) { update.tiles.push_back({{at.x * 64, at.y * 64, 1, 1}, "3"}); });
    replica.apply(update);
    ASSERT_LE(replica.entities().count<Chunk>(), max_chunks);
    for (const proto::Patch& patch : update.tiles)
      ASSERT_EQ(replica.cell({patch.rect.x, patch.rect.y}), number_cell(3));
  }
}

TEST(Replica, AChangeTouchesOnlyItsOwnBatch) {
  Replica replica = joined({64, 64});
  replica.apply(proto::Update{.tiles = {{{0, 0, 64, 64}, "0"}}});
  auto expected = replica.chunk({0, 0})->batch_revisions;
  replica.apply(proto::Update{.tiles = {{{20, 40, 1, 1}, "1"}}});
  expected[batch_of({20, 40})] = replica.revisions().tiles;
  EXPECT_EQ(replica.chunk({0, 0})->batch_revisions, expected);
}

TEST(Replica, TheOverviewFallsBackToACoarserScale) {
  Replica replica = joined({1000, 1000});
  replica.apply(proto::Update{.overview = {{32, {{0, 0, 32, 32}, "4"}}, {8, {{0, 0, 2, 1}, "9."}}}});
  EXPECT_EQ(replica.overview({8, {0, 0, 2, 1}}), (std::vector<std::uint8_t>{9, 4}));
  EXPECT_EQ(replica.overview({32, {0, 0, 1, 1}}), std::vector<std::uint8_t>{4});
  EXPECT_EQ(replica.overview({64, {0, 0, 1, 1}}), std::vector<std::uint8_t>{0});
}

TEST(GameClock, KeepsCountingPastADayAndStopsWithTheGame) {
  Replica replica = joined({2, 1});
  for (const std::chrono::seconds later : {1000s, 3600s, 86'400s, 40 * 86'400s}) {
    EXPECT_EQ(replica.elapsed(start + later), later);
  }
  replica.apply(proto::Update{.game = proto::GameChange{.phase = Phase::won, .elapsed_ms = 1234}}, start);
  EXPECT_EQ(replica.elapsed(start + 1h), 1234ms);
}

TEST(Presses, ShowAtOnceAndGoWithTheAnswer) {
  Replica replica = joined({3, 1});
  replica.press(7, Press::Kind::open, {0, 0}, start);
  replica.press(8, Press::Kind::flag, {1, 0}, start);
  EXPECT_TRUE(replica.look({0, 0}).pressed);
  EXPECT_EQ(replica.look({1, 0}).cell, Cell::flagged);
  EXPECT_EQ(replica.look({1, 0}).owner, ada);
  EXPECT_EQ(rows_of(replica), Rows{"###"});

  replica.apply(proto::Update{.acks = {7}});
  replica.apply(proto::Error{proto::ErrorCode::frozen, "", 8});
  EXPECT_FALSE(replica.look({0, 0}).pressed);
  EXPECT_EQ(replica.look({1, 0}).cell, Cell::covered);
}

TEST(Presses, AQuickFlagAndUnflagNeverShowsTheFlagAgain) {
  Replica replica = joined({1, 1});
  replica.press(1, Press::Kind::flag, {0, 0}, start);
  replica.press(2, Press::Kind::unflag, {0, 0}, start);
  replica.apply(proto::Update{.tiles = {{{0, 0, 1, 1}, "F"}}, .acks = {1}});
  EXPECT_EQ(replica.look({0, 0}).cell, Cell::covered);
}

TEST(Presses, HoldingANumberPressesItsUnflaggedNeighbours) {
  Replica replica = joined({4, 1});
  replica.apply(proto::Update{.tiles = {{{0, 0, 2, 1}, "F1"}}});
  replica.hold(TilePos{1, 0});
  EXPECT_FALSE(replica.look({0, 0}).pressed);
  EXPECT_TRUE(replica.look({2, 0}).pressed);
  EXPECT_FALSE(replica.look({3, 0}).pressed);
  replica.hold(std::nullopt);
  EXPECT_FALSE(replica.look({2, 0}).pressed);
}

TEST(People, AMineHitSaysWhoAndWhereAndFreezesThem) {
  Replica replica = joined({3, 1});
  replica.apply(proto::Update{.events = {proto::MineHit{bo, {2, 0}, 3000}}}, start);
  EXPECT_EQ(replica.log().back().name, "Bo");
  EXPECT_EQ(std::get<proto::MineHit>(replica.log().back().event).tile, (TilePos{2, 0}));
  replica.advance(start + 2999ms);
  EXPECT_NE(replica.frozen(bo), nullptr);
  replica.advance(start + 3s);
  EXPECT_EQ(replica.frozen(bo), nullptr);
}

TEST(People, WhoLeavesTakesTheirCursor) {
  Replica replica = joined({3, 1});
  replica.apply(proto::Update{.cursors = {{bo, {2, 0}}}});
  EXPECT_EQ(replica.cursor(bo)->tile, (TilePos{2, 0}));
  replica.apply(proto::Update{.events = {proto::Left{bo}}, .cursors = {{bo, {1, 0}}}});
  EXPECT_EQ(replica.cursor(bo), nullptr);
  EXPECT_EQ(replica.player_count(), 1U);
}

TEST(People, InACrowdPanningFindsNoCursorThatHasMovedOnUnseen) {
  proto::Welcome welcome = welcome_to({999, 999});
  for (PlayerId id = 3; id < 99; ++id) welcome.players.push_back({id, "Cy"});
  Replica replica;
  replica.apply(welcome);
  replica.set_view({0, 0, 50, 50});
  replica.apply(proto::Update{.cursors = {{bo, {70, 0}}, {3, {40, 0}}}});
  replica.set_view({30, 0, 50, 50});
  EXPECT_EQ(replica.cursor(bo), nullptr);
  EXPECT_NE(replica.cursor(3), nullptr);
}

TEST(Reconnection, AddsOnlyTheChatThatWasMissed) {
  const auto line = [](const char* text) { return proto::ChatLine{bo, "Bo", text}; };
  Replica replica = joined({3, 1});
  replica.apply(proto::Update{.events = {line("a"), line("b"), line("c")}});
  proto::Welcome again = welcome_to({3, 1});
  again.chat = {line("b"), line("c"), line("d"), line("c")};
  replica.apply(again);
  std::string said;
  for (const LogEntry& entry : replica.log()) said += std::get<proto::ChatLine>(entry.event).text;
  EXPECT_EQ(said, "abcdc");
}

TEST(Effects, AFloodRipplesOutFromThePressAndThenRests) {
  Replica replica = joined({12, 1}, Animation::on);
  replica.press(1, Press::Kind::open, {11, 0}, start);
  replica.apply(proto::Update{.game = proto::GameChange{.revealed = 12}, .tiles = {{{0, 0, 12, 1}, "0"}}, .acks = {1}},
                start);
  EXPECT_EQ(rows_of(replica), Rows{"000000000000"});
  EXPECT_EQ(replica.look({11, 0}).moves_at, start);
  EXPECT_GT(replica.look({0, 0}).moves_at, replica.look({5, 0}).moves_at);
  EXPECT_TRUE(replica.advance(start + 100ms));
  EXPECT_FALSE(replica.advance(start + 1s));
  const Revision rested = replica.revisions().latest;
  replica.advance(start + 2s);
  EXPECT_EQ(replica.revisions().latest, rested);
}

TEST(Effects, TilesThatOnlyCameIntoViewStayStill) {
  Replica replica = joined({12, 1}, Animation::on);
  replica.apply(proto::Update{.tiles = {{{0, 0, 3, 1}, "01F"}}}, start);
  EXPECT_FALSE(replica.advance(start));
}

TEST(Marks, AMarkerExpiresAndAHintGoesOnceFollowed) {
  Replica replica = joined({3, 1});
  replica.apply(proto::Update{.events = {proto::MarkerPlaced{bo, {0, 0}}, proto::MarkerPlaced{bo, {1, 0}},
                                         proto::HintGiven{.tile = {2, 0}, .advice = HintAdvice::mine}}},
                start);
  EXPECT_EQ(replica.entities().count<Marker>(), 1U);
  EXPECT_TRUE(replica.hint());
  replica.apply(proto::Update{.tiles = {{{2, 0, 1, 1}, "F"}}});
  replica.advance(start + 6s);
  EXPECT_EQ(replica.entities().count<Marker>(), 0U);
  EXPECT_FALSE(replica.hint());
}

TEST(Reconnection, ShowsWhatIsLeftOfAFreeze) {
  const TimePoint now{std::chrono::hours(1)};
  Replica replica;
  replica.apply(
      proto::Welcome{.player = 1, .players = {{1, "Ada"}}, .game = {.id = 1, .rules = {{9, 9}, 0}}, .frozen_ms = 1500},
      now);
  ASSERT_NE(replica.frozen(1), nullptr);
  EXPECT_EQ(replica.frozen(1)->until, now + std::chrono::milliseconds(1500));
}

TEST(GameClock, StandsWhileTheGameIsPaused) {
  Replica replica;
  replica.apply(proto::Welcome{
      .game = {.id = 1, .rules = {{9, 9}, 0}, .phase = Phase::playing, .elapsed_ms = 82'000, .paused = true}});
  EXPECT_EQ(replica.elapsed(TimePoint{std::chrono::hours(1)}), std::chrono::seconds(82));
}

TEST(PlayerColors, AreTheServersAndOutlastThePlayer) {
  Replica replica;
  replica.apply(proto::Welcome{
      .player = 1, .players = {{1, "Ada"}, {11, "Bo", false, false, 4}}, .game = {.id = 1, .rules = {{9, 9}, 0}}});
  replica.apply(proto::Update{.tiles = {{{0, 0, 1, 1}, "F"}}, .owners = {{11, {0, 0}}}, .events = {proto::Left{11}}});
  EXPECT_EQ(replica.color_of(1), 0);
  EXPECT_EQ(replica.color_of(11), 4);

  const Revision drawn = replica.revisions().tiles;
  replica.apply(proto::Update{.events = {proto::Joined{{11, "Bo", false, false, 7}}}});
  EXPECT_EQ(replica.color_of(11), 7);
  EXPECT_GT(replica.revisions().tiles, drawn);
}

TEST(Hints, GoWhenTheirTileLeavesTheView) {
  Replica replica;
  replica.apply(proto::Welcome{.game = {.id = 1, .rules = {{900, 900}, 0}, .phase = Phase::playing}});
  replica.apply(proto::Update{.events = {proto::HintGiven{.tile = {700, 700}}}});
  replica.set_view({0, 0, 64, 64});
  replica.set_view({680, 680, 64, 64});
  EXPECT_TRUE(replica.hint());
  replica.set_view({0, 0, 64, 64});
  EXPECT_FALSE(replica.hint());
}

TEST(MessageOfTheDay, IsLoggedOnceThroughReconnectionsAndOtherNoticesEachTime) {
  Replica room;
  proto::Welcome greeting;
  greeting.server.motd = "Be kind";
  for (int visit = 0; visit < 2; ++visit) {
    room.apply(greeting);
    room.apply(proto::Update{.events = {proto::Notice{.text = "Be kind"}, proto::Notice{.text = "Back soon"}}});
  }
  EXPECT_EQ(room.log().size(), 3U);
}

}  // namespace
}  // namespace isosweep::world
