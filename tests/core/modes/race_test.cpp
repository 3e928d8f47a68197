#include <utility>

#include "server/store/retention.hpp"
#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

using proto::RaceStage;

class RaceTest : public RoomTest {
 protected:
  static proto::Settings race_on(const Rows& layout = {"..*...", "..*..*"}) {
    return {.rules = {.lives = 1, .mode = Mode::race}, .layout = layout, .start = TilePos{0, 0}};
  }
  const Rows opened{"02####", "02####"};

  void start(TestClient& host) {
    ASSERT_EQ(ask(host, proto::StartRace{}), "ok");
    server->advance(3s);
  }

  static std::vector<proto::Standing> standings(const TestClient& client) {
    std::vector<proto::Standing> latest;
    for (const proto::Update& update : client.updates) latest = update.standings.value_or(latest);
    return latest;
  }
  // "Ada 1, Bo 0"
  template <typename Value>
  static std::string column(const TestClient& client, Value proto::Standing::* field) {
    std::string text;
    for (const proto::Standing& row : standings(client)) {
      text += (text.empty() ? "" : ", ") + row.names + ' ' + std::to_string(static_cast<int>(row.*field));
    }
    return text;
  }
  static const proto::GameInfo& game_of(const TestClient& client) { return client.replica.game(); }

  int count(const char* sql) {
    int number = 0;
    server->backend.store.read([&](store::Database& database) { number = *database.value<int>(sql); });
    return number;
  }
};

TEST_F(RaceTest, EveryBoardOpensAfterThreeSecondsOnOneClock) {
  TestClient& ada = create(race_on());
  TestClient& bo = join("Bo");
  EXPECT_EQ(ask(bo, proto::StartRace{}), "not_allowed");
  EXPECT_EQ(ask(bo, proto::NewGame{}), "not_allowed");
  EXPECT_EQ(ask(ada, proto::EndRace{}), "not_allowed");
  ASSERT_EQ(ask(ada, proto::StartRace{}), "ok");
  EXPECT_EQ(game_of(bo).countdown_ms, 3000);
  server->advance(2800ms);
  EXPECT_EQ(ask(bo, proto::Flag{{5, 0}}), "not_allowed");
  EXPECT_EQ(ask(bo, proto::JoinTeam{1}), "not_allowed");
  EXPECT_FALSE(game_of(bo).start);
  server->advance(80ms);
  EXPECT_EQ(ada.rows(), opened);
  EXPECT_EQ(bo.rows(), opened);

  const std::string token = bo.welcome->token;
  bo.hang_up();
  server->advance(10s);
  EXPECT_EQ(rejoin(token).welcome->game.elapsed_ms, 10'000);
}

TEST_F(RaceTest, ASeriesCountsPlacesUntilOneTeamLeadsAtTheTarget) {
  TestClient* ada = &create(race_on(), "room", {.series_points = 8});
  TestClient* bo = &join("Bo");
  const std::array tokens{ada->welcome->token, bo->welcome->token};
  // A layout that has been seen earns nothing.
  std::string margin;
  const auto run = [&](TestClient& first, TestClient& second) {
    ASSERT_EQ(ask(first, proto::Ready{}), "ok");
    EXPECT_EQ(game_of(first).race, RaceStage::gathering);
    ASSERT_EQ(ask(second, proto::Ready{}), "ok");
    server->advance(4s);
    reveal_every_safe_tile(first);
    reveal_every_safe_tile(second);
  };
  const auto next = [&] {
    margin += '*';
    ASSERT_EQ(ask(*bo, proto::NewGame{race_on({"..*..." + margin, "..*..*" + margin})}), "ok");
  };
  run(*ada, *bo);
  EXPECT_EQ(column(*bo, &proto::Standing::points), "Ada 5, Bo 3");
  next();
  restart();
  ada = &rejoin(tokens[0]);
  bo = &rejoin(tokens[1]);
  ASSERT_EQ(ask(*bo, proto::JoinTeam{2}), "ok");
  run(*bo, *ada);
  EXPECT_EQ(standings(*bo)[0].points, 8);
  EXPECT_FALSE(standings(*bo)[0].champion || standings(*bo)[1].champion) << "they are level";
  next();
  run(*bo, *ada);
  EXPECT_EQ(std::tuple(standings(*bo)[0].team, standings(*bo)[0].points, standings(*bo)[0].champion),
            std::tuple(2, 13, true));
  next();
  EXPECT_EQ(standings(*bo)[0].points + standings(*bo)[1].points, 0);
}

TEST_F(RaceTest, ThoseWhoAreReadyCanStartWithoutAHostWhoIsIdleOrGone) {
  TestClient& ada = create(race_on());
  TestClient& bo = join("Bo");
  TestClient& cy = join("Cy");
  ASSERT_EQ(ask(bo, proto::Ready{}), "ok");
  EXPECT_TRUE(cy.replica.player(2)->ready);
  server->advance(60s);
  EXPECT_EQ(ask(bo, proto::StartRace{}), "not_allowed");
  ASSERT_EQ(ask(cy, proto::Ready{}), "ok");
  server->advance(29s);
  EXPECT_EQ(ask(bo, proto::StartRace{}), "not_allowed");
  server->advance(2s);
  EXPECT_EQ(ask(bo, proto::StartRace{}), "ok");

  ASSERT_EQ(ask(ada, proto::NewGame{race_on()}), "ok");
  EXPECT_FALSE(cy.replica.player(2)->ready);
  ada.hang_up();
  for (TestClient* client : {&bo, &cy}) ASSERT_EQ(ask(*client, proto::Ready{}), "ok");
  EXPECT_EQ(game_of(cy).race, RaceStage::countdown);
}

TEST_F(RaceTest, AMineCanCostTimeInPlaceOfALife) {
  TestClient& ada = create(race_on(), "room", {.mine_seconds = 5});
  const std::string token = ada.welcome->token;
  start(ada);
  ASSERT_EQ(ask(ada, proto::Reveal{{2, 0}}), "ok");
  EXPECT_EQ(std::pair(game_of(ada).phase, game_of(ada).rules.lives), std::pair(Phase::playing, 0));
  restart();
  TestClient& back = rejoin(token);
  EXPECT_EQ(ask(back, proto::Reveal{{2, 1}}), "frozen");
  server->advance(5s);
  EXPECT_EQ(ask(back, proto::Reveal{{2, 1}}), "ok");
  EXPECT_EQ(game_of(back).phase, Phase::playing);
}

TEST_F(RaceTest, OnlyThoseWhoAreDoneWatchLiveAndOnlyWhereTheRoomAllowsIt) {
  TestClient& ada = create(race_on());
  TestClient& bo = join("Bo");
  TestClient& cy = join("Cy");
  start(ada);
  TestClient& late = join("Di");
  ASSERT_EQ(ask(ada, proto::Reveal{{2, 0}}), "ok");
  EXPECT_EQ(ask(ada, proto::WatchTeam{2}), "not_allowed");
  ASSERT_EQ(ask(ada, proto::Configure{{.watch_live = true}}), "ok");
  EXPECT_EQ(ask(cy, proto::WatchTeam{2}), "not_allowed");
  EXPECT_EQ(ask(late, proto::WatchTeam{2}), "not_allowed");
  ASSERT_EQ(ask(ada, proto::WatchTeam{2}), "ok");
  ASSERT_EQ(ask(cy, proto::Reveal{{2, 0}}), "ok");
  ASSERT_EQ(ask(bo, proto::Flag{{5, 1}}), "ok");
  ASSERT_EQ(ask(ada, proto::Marker{{2, 0}}), "ok");
  ask(ada, proto::Flag{{2, 0}});
  EXPECT_EQ(ada.rows(), (Rows{"02####", "02###F"}));
  EXPECT_TRUE(bo.events<proto::MarkerPlaced>().empty());
  ASSERT_EQ(ask(ada, proto::EndRace{}), "ok");
  EXPECT_EQ(game_of(ada).team, 1);
}

TEST_F(RaceTest, OtherGamesRefuseItsRequests) {
  TestClient& ada = create({});
  for (const auto& body :
       std::vector<proto::RequestBody>{proto::JoinTeam{1}, proto::StartRace{}, proto::EndRace{}, proto::WatchTeam{}}) {
    EXPECT_EQ(ask(ada, body), "not_allowed");
  }
}

TEST_F(RaceTest, ALayoutWithoutAStartOpensAtAZero) {
  proto::Settings settings = race_on();
  settings.start.reset();
  TestClient& ada = create(settings);
  start(ada);
  EXPECT_EQ(ada.rows(), opened);
}

TEST_F(RaceTest, ASeventeenthTeamWatches) {
  TestClient& ada = create(race_on());
  for (int rival = 0; rival < 15; ++rival) join("Rival");
  TestClient& seventeenth = join("Last");
  TestClient& partner = join("Partner");
  ASSERT_EQ(ask(ada, proto::JoinTeam{3}), "ok");
  ASSERT_EQ(ask(partner, proto::JoinTeam{3}), "ok");
  start(ada);
  EXPECT_EQ(standings(seventeenth).size(), 16U);
  EXPECT_EQ(game_of(seventeenth).team, 0);
  EXPECT_EQ(game_of(seventeenth).phase, Phase::playing);
  EXPECT_EQ(ask(seventeenth, proto::Reveal{{3, 0}}), "not_allowed");
  ASSERT_EQ(ask(partner, proto::Flag{{2, 0}}), "ok");
  EXPECT_EQ(ada.rows().front(), "02F###");
  EXPECT_EQ(server->backend.board_memory.used(), 17 * core::least_board_memory({6, 2}));
}

TEST_F(RaceTest, WhoeverWasLeftOutGoesFirstNextTimeAndOthersTakeTurns) {
  TestClient& ada = create(race_on());
  std::vector<TestClient*> players{&ada};
  for (int rival = 0; rival < 16; ++rival) players.push_back(&join("Rival"));
  const auto watchers = [&] {
    std::vector<PlayerId> ids;
    for (const TestClient* player : players) {
      if (game_of(*player).team == 0) ids.push_back(player->welcome->player);
    }
    return ids;
  };
  start(ada);
  EXPECT_EQ(watchers(), std::vector<PlayerId>{17});
  std::set<PlayerId> sat_out{17};
  for (int rematch = 0; rematch < 2; ++rematch) {
    ask(ada, proto::EndRace{});
    ASSERT_EQ(ask(ada, proto::NewGame{race_on()}), "ok");
    start(ada);
    ASSERT_EQ(watchers().size(), 1U);
    EXPECT_TRUE(sat_out.insert(watchers().front()).second);
  }
}

TEST_F(RaceTest, ALatecomerGoesBeforeANewcomerEvenAfterARestart) {
  std::vector<std::string> tokens{create(race_on()).welcome->token};
  for (int rival = 0; rival < 15; ++rival) tokens.push_back(join("Rival").welcome->token);
  TestClient* ada = &rejoin(tokens.front());
  start(*ada);
  const std::string late_token = join("Late").welcome->token;
  ask(*ada, proto::EndRace{});
  ASSERT_EQ(ask(*ada, proto::NewGame{race_on()}), "ok");

  restart();
  for (const std::string& token : tokens) rejoin(token);
  ada = &rejoin(tokens.front());
  const TestClient& newcomer = join("New");
  const TestClient& late = rejoin(late_token);
  start(*ada);
  EXPECT_NE(game_of(late).team, 0);
  EXPECT_EQ(game_of(newcomer).team, 0);
}

TEST_F(RaceTest, ARacerWhoComesBackToWatchSeesWhatAnySpectatorDoes) {
  TestClient& ada = create(race_on());
  TestClient& bo = join("Bo");
  join("Cy");
  ask(ada, proto::JoinTeam{2});
  ask(bo, proto::JoinTeam{2});
  start(ada);
  TestClient& eye = server->join("room", {.name = "Bo", .token = bo.welcome->token, .spectator = true});
  ask(eye, proto::Overview{{{8, {0, 0, 1, 1}}}});
  ask(eye, proto::Follow{1});
  ask(ada, proto::Cursor{{3, 1}});
  ask(ada, proto::Marker{{3, 1}});
  reveal_every_safe_tile(ada);
  server->advance(1s);
  ASSERT_EQ(game_of(ada).phase, Phase::won);

  EXPECT_EQ(eye.rows(), (Rows{"######", "######"}));
  EXPECT_EQ(game_of(eye).team, 0);
  EXPECT_EQ(ada.replica.player(2)->team, 0);
  EXPECT_FALSE(eye.replica.cursor(1));
  EXPECT_TRUE(eye.events<proto::MarkerPlaced>().empty());
  for (const proto::Update& update : eye.updates) {
    EXPECT_FALSE(update.result);
    EXPECT_TRUE(!update.scores || update.scores->empty());
  }
  EXPECT_EQ(ask(eye, proto::WatchTeam{2}), "not_allowed");
  EXPECT_EQ(ask(eye, proto::GetReplay{2}), "not_allowed");
  EXPECT_EQ(rejoin(eye.welcome->token).rows(), ada.rows()) << "as a player, they are still on the team";
}

TEST_F(RaceTest, OnlyThosePresentAtTheStartAreOnATeam) {
  TestClient& ada = create(race_on());
  TestClient& bo = join("Bo");
  TestClient& cy = join("Cy");
  for (TestClient* player : {&ada, &bo, &cy}) ask(*player, proto::JoinTeam{1});
  bo.hang_up();
  server->join("room", {.name = "Cy", .token = cy.welcome->token, .spectator = true});
  start(ada);
  TestClient& back = rejoin(bo.welcome->token);
  EXPECT_EQ(game_of(back).team, 0);
  EXPECT_EQ(ask(back, proto::Reveal{{3, 0}}), "not_allowed");
  EXPECT_EQ(game_of(rejoin(cy.welcome->token)).team, 0);
  reveal_every_safe_tile(ada);
  EXPECT_EQ(column(ada, &proto::Standing::wins), "Ada 1");

  ask(ada, proto::NewGame{race_on()});
  ask(back, proto::JoinTeam{2});
  server->advance(1s);
  EXPECT_EQ(column(ada, &proto::Standing::wins), "Ada 1, Back 0");
}

TEST_F(RaceTest, OneOnMinesThatHaveBeenSeenIsPractice) {
  TestClient& ada = create(race_on());
  ask(ada, proto::NewGame{race_on()});
  EXPECT_FALSE(game_of(ada).practice) << "nobody saw the first board";
  start(ada);
  reveal_every_safe_tile(ada);
  ask(ada, proto::NewGame{race_on({"..*..*", "..*..."})});
  EXPECT_FALSE(game_of(ada).practice);
  ask(ada, proto::NewGame{race_on()});
  EXPECT_TRUE(game_of(ada).practice);

  const std::string token = ada.welcome->token;
  restart();
  TestClient& back = rejoin(token);
  start(back);
  reveal_every_safe_tile(back);
  EXPECT_TRUE(game_of(back).practice);
  EXPECT_EQ(column(back, &proto::Standing::place), "Back 1");
  EXPECT_EQ(column(back, &proto::Standing::wins), "Back 1");
}

TEST_F(RaceTest, TheScoreKeepsThoseWhoChooseToRaceAlone) {
  TestClient& ada = create(race_on());
  join("Bo");
  start(ada);
  reveal_every_safe_tile(ada);
  ask(ada, proto::EndRace{});
  ask(ada, proto::NewGame{race_on()});
  ask(ada, proto::JoinTeam{0});
  EXPECT_EQ(column(ada, &proto::Standing::wins), "Bo 0, Ada 1");
  EXPECT_EQ(column(ada, &proto::Standing::team), "Bo 2, Ada 0");
}

TEST_F(RaceTest, CursorsAndMarkersStayInATeamAndChatDoesNot) {
  TestClient& ada = create(race_on());
  TestClient& bo = join("Bo");
  TestClient& cy = join("Cy");
  ask(ada, proto::JoinTeam{2});
  ask(bo, proto::JoinTeam{2});
  ask(ada, proto::Marker{{1, 1}});
  start(ada);
  for (const auto& body :
       std::vector<proto::RequestBody>{proto::Marker{{3, 1}}, proto::Cursor{{3, 1}}, proto::Chat{"hi"}}) {
    ask(ada, body);
  }
  server->advance(1s);
  EXPECT_EQ(bo.events<proto::MarkerPlaced>().size(), 2U);
  EXPECT_TRUE(bo.replica.cursor(1));
  EXPECT_TRUE(cy.events<proto::MarkerPlaced>().empty());
  EXPECT_FALSE(cy.replica.cursor(1));
  EXPECT_EQ(cy.events<proto::ChatLine>().size(), 1U);
  EXPECT_EQ(cy.replica.player(1)->team, 2);
}

TEST_F(RaceTest, LayoutsThatDifferOnlyUnderCoveredTilesGiveTheSameBytes) {
  std::vector<std::vector<std::string>> transcripts;
  for (const auto& [room, layout] :
       std::map<std::string, Rows>{{"one", {"..*..*", "..*..."}}, {"two", {"..*...", "..*..*"}}}) {
    TestClient& ada = create(race_on(layout), room);
    TestClient& bo = join("Bo", room);
    TestClient& cy = join("Cy", room);
    start(ada);
    const TestClient& late = join("Late", room);
    ask(bo, proto::Overview{{{8, {0, 0, 1, 1}}}});
    ask(bo, proto::Flag{{5, 0}});
    // The verdict comes from another thread, so it might or might not share an update with the hit.
    bo.stalled = true;
    ask(bo, proto::Reveal{{2, 0}});
    bo.stalled = false;
    server->settle();
    const MineLayout mines = MineLayout::from_rows(layout);
    for_each_tile({3, 0, 3, 2}, [&](TilePos tile) {
      if (!mines.is_mine(tile)) ask(ada, proto::Reveal{tile});
    });
    server->advance(1s);
    ASSERT_EQ(column(cy, &proto::Standing::place), "Ada 1, Cy 0, Bo 0");
    auto& all = transcripts.emplace_back();
    for (const TestClient* client : {&std::as_const(bo), &std::as_const(cy), &late}) {
      all.insert(all.end(), client->transcript.begin() + 1, client->transcript.end());
    }
  }
  EXPECT_EQ(transcripts[0], transcripts[1]);
}

TEST_F(RaceTest, OfTwoWhoFinishAtOnceOneWins) {
  TestClient& ada = create(race_on({"..*.", "..**"}));
  TestClient& bo = join("Bo");
  start(ada);
  bo.ask(proto::Reveal{{3, 0}});
  server->turn();
  ask(ada, proto::Reveal{{3, 0}});
  EXPECT_EQ(column(ada, &proto::Standing::place), "Bo 1, Ada 2");
  EXPECT_EQ(column(ada, &proto::Standing::wins), "Bo 1, Ada 0");
}

TEST_F(RaceTest, ATeamForfeitsAfterTwoMinutesWithNobodyPresent) {
  TestClient& ada = create(race_on());
  TestClient& bo = join("Bo");
  const std::string token = bo.welcome->token;
  start(ada);
  bo.hang_up();
  server->advance(119s);
  rejoin(token).hang_up();
  server->join("room", {.name = "Bo", .token = token, .spectator = true});
  server->advance(119s);
  EXPECT_EQ(column(ada, &proto::Standing::forfeit), "Ada 0, Bo 0");
  server->advance(1s);
  EXPECT_EQ(column(ada, &proto::Standing::forfeit), "Ada 0, Bo 1");
  EXPECT_EQ(rejoin(token).rows(), opened);
}

TEST_F(RaceTest, TheHostCanEndItInTheCountdown) {
  TestClient& ada = create(race_on());
  ask(ada, proto::StartRace{});
  ASSERT_EQ(ask(ada, proto::EndRace{}), "ok");
  server->advance(5s);
  EXPECT_EQ(game_of(ada).race, RaceStage::finished);
  EXPECT_EQ(ada.rows(), (Rows{"02m###", "02m##m"}));
  EXPECT_EQ(ask(ada, proto::Resume{}), "not_allowed");
}

TEST_F(RaceTest, AFailedSaveChangesNothing) {
  TestClient& ada = create(race_on());
  set_disk_failing(true);
  start(ada);
  EXPECT_EQ(game_of(ada).race, RaceStage::countdown);
  set_disk_failing(false);
  server->advance(1s);
  set_disk_failing(true);
  EXPECT_EQ(ask(ada, proto::Reveal{{2, 0}}, std::nullopt, 1), "storage_failed");
  EXPECT_EQ(ask(ada, proto::EndRace{}), "storage_failed");
  set_disk_failing(false);
  EXPECT_EQ(ask(ada, proto::Flag{{2, 0}}, std::nullopt, 1), "ok");
  EXPECT_EQ(ada.rows().front(), "02F###");
}

TEST_F(RaceTest, ARaceThatIsSetAsideKeepsItsSecretsAndCanBeResumed) {
  TestClient& ada = create(race_on());
  TestClient& bo = join("Bo");
  start(ada);
  ask(ada, proto::Reveal{{2, 0}});
  ask(bo, proto::Flag{{2, 1}});
  ASSERT_EQ(ask(ada, proto::NewGame{}), "ok");
  EXPECT_EQ(ada.replica.player(2)->team, 0);
  EXPECT_EQ(ask(ada, proto::GetReplay{1}, 1), "no_such_game");
  EXPECT_EQ(ask(ada, proto::Retry{}, 1), "not_allowed");
  ASSERT_EQ(ask(ada, proto::Resume{}, 1), "ok");
  EXPECT_EQ(ada.rows(), (Rows{"02*###", "02####"}));
  EXPECT_EQ(bo.rows(), (Rows{"02####", "02F###"}));

  ask(ada, proto::EndRace{});
  ASSERT_EQ(ask(bo, proto::Retry{}), "ok");
  EXPECT_TRUE(game_of(bo).practice);
  EXPECT_EQ(count("SELECT count(*) FROM games WHERE set_aside"), 0);
  EXPECT_EQ(ask(ada, proto::GetReplay{2}, 1), "ok");
  EXPECT_EQ(ask(ada, proto::GetReplay{3}, 1), "no_such_game");
  start(ada);
  reveal_every_safe_tile(bo);
  EXPECT_EQ(column(bo, &proto::Standing::wins), "Bo 0, Ada 0");
}

TEST_F(RaceTest, TheScoreOutlastsARestartButNotTheEvening) {
  TestClient* ada = &create(race_on());
  const std::string token = ada->welcome->token;
  for (int wins = 1; wins <= 2; ++wins) {
    start(*ada);
    reveal_every_safe_tile(*ada);
    restart(1h);
    ada = &rejoin(token);
    EXPECT_EQ(game_of(*ada).race, RaceStage::finished);
    ask(*ada, proto::NewGame{race_on({"..*..*", "..*..."})});
    EXPECT_EQ(column(*ada, &proto::Standing::wins), "Back " + std::to_string(wins));
  }
  restart(6h);
  ada = &rejoin(token);
  start(*ada);
  EXPECT_EQ(column(*ada, &proto::Standing::wins), "Back 0");
}

TEST_F(RaceTest, ItsBoardsCountAsItsOwnBytesAndAreErasedWithIt) {
  TestClient& ada = create(race_on());
  join("Bo");
  const char* const bytes = "SELECT sum(bytes) FROM games WHERE address <> ''";
  const int before = count(bytes);
  start(ada);
  EXPECT_GT(count(bytes), 3 * before);
  EXPECT_EQ(count("SELECT sum(bytes) FROM games WHERE key < 0"), 0);
  server->shard->close("room", [](const auto& /*refusal*/) {});
  server->settle();
  server->backend.store.write_and_wait([](store::Database& database) {
    while (store::erase_expired_games(database)) {
    }
  });
  EXPECT_EQ(
      count("SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM racers) + (SELECT count(*) FROM steps) + "
            "(SELECT count(*) FROM chunks) + (SELECT count(*) FROM scores)"),
      1);
  EXPECT_EQ(server->backend.board_memory.used(), 0U);
}

}  // namespace
}  // namespace isosweep::testing
