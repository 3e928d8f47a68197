#include "common/formats/replay_file.hpp"
#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

using namespace proto;

using Play = RoomTest;

TEST_F(Play, TheFirstRevealIsSafeAndAZeroWhereThereIsRoom) {
  for (const int mines : {72, 73, 80}) {
    TestClient& ada = create({.rules = {.size = {9, 9}, .mines = mines}}, "dense-" + std::to_string(mines));
    ASSERT_EQ(ask(ada, Reveal{{4, 4}}), "ok");
    EXPECT_TRUE(is_number(ada.replica.cell({4, 4})));
    EXPECT_EQ(ada.replica.cell({4, 4}) == Cell::zero, mines == 72);
  }
}

TEST_F(Play, TwoFirstRevealsMakeOneLayoutForTheFirst) {
  TestClient& ada = create({.rules = {.size = {30, 16}, .mines = 170, .lives = 1}});
  TestClient& bo = join("Bo");
  ada.ask(Reveal{{0, 0}});
  bo.ask(Reveal{{29, 15}});
  server->advance(80ms);
  EXPECT_EQ(ask(bo, Reveal{{29, 14}}), "ok");
  EXPECT_TRUE(bo.errors.empty());
  EXPECT_EQ(bo.replica.cell({0, 0}), Cell::zero);
  EXPECT_EQ(server->stored_game("room").view().players().size(), 1U);
}

TEST_F(Play, NothingSentDependsOnCoveredTiles) {
  const auto transcript_with = [&](const std::string& room, const std::string& layout) {
    TestClient& ada = create({.layout = {layout}}, room);
    ask(ada, Overview{{{8, {0, 0, 9, 9}}}});
    ask(ada, Reveal{{0, 0}});
    ask(ada, Flag{{4, 0}});
    ask(ada, Hint{{0, 0}});
    server->advance(1s);
    EXPECT_TRUE(ada.errors.empty());
    GameInfo game = ada.welcome->game;
    game.rules.landscape = 0;
    EXPECT_TRUE(game == (GameInfo{1, {{8, 1}, 3, 3, false}}));
    return Rows(ada.transcript.begin() + 1, ada.transcript.end());
  };
  const Rows first = transcript_with("first", "..*.**..");
  EXPECT_EQ(first, transcript_with("second", "..**...*"));
}

TEST_F(Play, RequestsTakeEffectInTheOrderSent) {
  TestClient& ada = create({.layout = {".*."}});
  ada.ask(Reveal{{0, 0}});
  ada.ask(Reveal{{2, 0}});
  ada.ask(NewGame{{.layout = {"..*.*."}}});
  ada.ask(Reveal{{5, 0}});
  EXPECT_EQ(ask(ada, Reveal{{0, 0}}, 1), "stale_game");
  EXPECT_EQ(ada.rows(), Rows{"#####1"});
  const auto is_win = [](const Update& update) { return update.result && update.result->won; };
  EXPECT_EQ(std::count_if(ada.updates.begin(), ada.updates.end(), is_win), 1);
}

TEST_F(Play, AHintThatIsAskedForAgainCountsOnce) {
  TestClient& ada = create({.layout = {"..*.*.."}});
  const std::string token = ada.welcome->token;
  ask(ada, Reveal{{0, 0}});
  for (int time = 0; time < 2; ++time) ASSERT_EQ(ask(ada, Hint{{0, 0}}), "ok");
  EXPECT_EQ(ada.events<HintGiven>().size(), 2U);
  EXPECT_EQ(ada.replica.game().hints, 1);

  restart();
  TestClient& back = rejoin(token);
  ASSERT_EQ(ask(back, Hint{{0, 0}}), "ok");
  EXPECT_EQ(back.replica.game().hints, 1);
  ask(back, Flag{{2, 0}});
  ASSERT_EQ(ask(back, Hint{{0, 0}}), "ok");
  EXPECT_EQ(back.replica.game().hints, 2);
}

TEST_F(Play, AMoveCountsEvenIfItsPlayerLeavesAtOnce) {
  TestClient& ada = create({});
  TestClient& bo = join("Bo");
  bo.ask(Reveal{{3, 3}});
  bo.exchange();
  bo.hang_up();
  server->advance(40ms);
  EXPECT_EQ(ada.replica.cell({3, 3}), Cell::zero);
}

TEST_F(Play, AMoveThatCannotBeSavedIsRefusedAndNeverShown) {
  TestClient& ada = create({});
  TestClient& bo = join("Bo");
  set_disk_failing(true);
  EXPECT_EQ(ask(ada, Reveal{{0, 0}}), "storage_failed");
  EXPECT_EQ(join("Cy").replica.game().revealed + bo.replica.game().revealed, 0);
  set_disk_failing(false);
  EXPECT_EQ(ask(ada, Reveal{{15, 15}}), "ok");
  EXPECT_EQ(bo.replica.cell({15, 15}), Cell::zero);
  EXPECT_EQ(disagreement(bo, server->stored_game("room").view(), {0, 0, 16, 16}), std::nullopt);
}

TEST_F(Play, AFloodCarriesOnAfterAFailedSaveAndAfterARestart) {
  TestClient& ada = create({.rules = {.size = {1024, 1024}, .mines = 1, .no_guess = false}});
  ada.ask(Reveal{{0, 0}});
  server->settle();
  set_disk_failing(true);
  server->advance(1s);
  set_disk_failing(false);
  const int seen = ada.replica.game().revealed;
  server->advance(8ms);
  ASSERT_GT(ada.replica.game().revealed, seen);
  ASSERT_EQ(ada.replica.game().phase, Phase::playing);
  const std::string token = ada.welcome->token;

  restart();
  const TestClient& back = rejoin(token);
  EXPECT_GT(back.welcome->game.revealed, seen);
  server->advance(1s);
  // A mine on the edge can shield a tile or two from the flood.
  EXPECT_GE(back.replica.scores().at(0).revealed, 1024 * 1024 - 4);
}

TEST_F(Play, ALargeNoGuessBoardIsMadeUpFrontAndOpensAtItsStart) {
  TestClient& ada = create({.rules = {.size = {101, 100}, .mines = 2000}});
  EXPECT_EQ(ada.welcome->game.phase, Phase::generating);
  ASSERT_EQ(ada.replica.game().phase, Phase::playing);
  EXPECT_EQ(ada.replica.cell(ada.replica.game().start.value()), Cell::zero);
}

TEST_F(Play, AGivenStartOpensDespiteAFailedSaveAndARestart) {
  const Settings with_start{.layout = {"..*.."}, .start = TilePos{0, 0}};
  set_disk_failing(true);
  EXPECT_EQ(create(with_start).rows(), Rows{"#####"});
  restart();
  EXPECT_EQ(join("Bo").rows(), Rows{"01###"});

  set_disk_failing(true);
  const TestClient& cy = create(with_start, "second");
  set_disk_failing(false);
  server->advance(1s);
  EXPECT_EQ(cy.rows(), Rows{"01###"});
  EXPECT_TRUE(cy.replica.game().start == (TilePos{0, 0}));
}

TEST_F(Play, EveryoneSeesWhoHitAMineAndWhetherASafeMoveExisted) {
  TestClient& ada = create({.rules = {.lives = 0}, .layout = {"..*.*.*.", "..**...."}}, "room", {.freeze_seconds = 3});
  for (int count = 0; count < 9; ++count) join("Friend");
  ask(ada, Reveal{{4, 0}});
  EXPECT_EQ(ask(ada, Reveal{{0, 0}}), "frozen");
  for (const TestClient& client : server->clients) {
    EXPECT_TRUE(client.events<MineHit>() == (std::vector<MineHit>{{1, {4, 0}, 3000}}));
    EXPECT_TRUE(client.events<Verdict>() == (std::vector<Verdict>{{1, {4, 0}, false}}));
  }
  server->advance(3s);
  EXPECT_EQ(ask(ada, Reveal{{0, 0}}), "ok");
}

TEST_F(Play, BestTimesLeaveOutHintsAndBotsAndPrivateNames) {
  const Settings beginner{.rules = {.size = {9, 9}, .mines = 10}};
  const Settings hard_enough_for_a_hint{.rules = {.size = {30, 16}, .mines = 99}};
  TestClient& hinted = create(hard_enough_for_a_hint, "hinted");
  ask(hinted, Reveal{{0, 0}});
  ASSERT_EQ(ask(hinted, Hint{{0, 0}}), "ok");
  reveal_every_safe_tile(hinted, "hinted");
  EXPECT_EQ(hinted.replica.result().value().hints, 1);
  EXPECT_TRUE(hinted.replica.result()->best_times.empty());
  EXPECT_EQ(hinted.replica.result()->unranked, Unranked::hints);

  reveal_every_safe_tile(server->join("bot", {.name = "Bot", .create = Create{beginner}, .bot = true}), "bot");
  reveal_every_safe_tile(create(beginner, "private", {.listed = false}), "private");
  TestClient& ada = create(beginner);
  reveal_every_safe_tile(ada, "room");
  const Result result = ada.replica.result().value();
  ASSERT_EQ(result.best_times.size(), 2U);
  for (const BestTime& time : result.best_times) EXPECT_EQ(time.team, time.this_game ? "Ada" : "");

  restart();
  EXPECT_TRUE(join("Bo").replica.result() == result);
}

TEST_F(Play, AWinWithAMineHitSetsNoBestTime) {
  TestClient& ada = create({.rules = {.size = {30, 16}, .mines = 99}});
  ask(ada, Reveal{{0, 0}});
  const game::SharedLayout layout = stored_layout();
  TilePos mine;
  for_each_tile(layout->size().rect(), [&](TilePos tile) { mine = layout->is_mine(tile) ? tile : mine; });
  ask(ada, Reveal{mine});
  reveal_every_safe_tile(ada);
  EXPECT_EQ(ada.replica.result().value().unranked, Unranked::mine_hit);
  EXPECT_TRUE(ada.replica.result()->best_times.empty());
}

TEST_F(Play, DailyBoardsNeedASizeLimitThatTheLargestOfThemFits) {
  config.max_tiles = 599;
  restart();
  EXPECT_EQ(fate(create({.daily = true})), "bad_settings");
  EXPECT_EQ(ask(create({}), NewGame{{.daily = true}}), "bad_settings");
  config.max_tiles = 600;
  restart();
  EXPECT_EQ(fate(create({.daily = true}, "daily")), "ok");
}

TEST_F(Play, OnlyAFinishedGameCanBeExportedAndItReplaysExactly) {
  TestClient& ada = create({.rules = {.size = {200, 250}, .mines = 20'000, .lives = 1, .no_guess = false}});
  ask(ada, Reveal{{0, 0}});
  EXPECT_EQ(ask(ada, GetReplay{}), "not_allowed");
  for (int x = 0; x < 200; ++x) ada.ask(Reveal{{x, 100}});
  ASSERT_EQ(ask(ada, NewGame{}), "ok");
  ASSERT_EQ(ask(ada, GetReplay{}, 1), "ok");
  const game::Replay replay = formats::read_replay(ada.download);
  EXPECT_NO_THROW(formats::verify_replay(replay));
  EXPECT_EQ(replay.outcome.mines_hit, 1);

  ask(ada, Reveal{{0, 0}});
  ask(ada, NewGame{});
  EXPECT_EQ(ask(ada, GetReplay{}, 2), "no_such_game");
}

}  // namespace
}  // namespace isosweep::testing
