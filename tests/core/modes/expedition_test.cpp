#include "common/formats/replay_file.hpp"
#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

using namespace proto;

class ExpeditionRoom : public RoomTest {
 protected:
  TestClient& set_out(BoardSize size = {48, 32}) {
    TestClient& ada = create({.rules = {.size = size, .mines = size.tiles() / 5, .mode = Mode::expedition}});
    server->advance(40ms);
    layout = stored_layout();
    return ada;
  }

  TestClient& join_from(int host) {
    TestClient& client = server->join("room", {.name = "Guest"}, "198.51.100." + std::to_string(host));
    server->advance(40ms);
    return client;
  }

  std::vector<TilePos> in_reach(const TestClient& client, bool mines) {
    const VisibleArea area = client.replica.area(layout->size().rect());
    std::vector<TilePos> tiles;
    for_each_tile(area.rect(), [&](TilePos tile) {
      if (area[tile] != Cell::covered || layout->is_mine(tile) != mines) return;
      bool touches = false;
      for_each_neighbour(layout->size(), tile, [&](TilePos other) { touches = touches || is_number(area[other]); });
      if (touches) tiles.push_back(tile);
    });
    return tiles;
  }

  // Returns the freeze in seconds.
  int hit_a_mine(TestClient& client) {
    EXPECT_EQ(ask(client, Reveal{in_reach(client, true).at(0)}), "ok");
    return client.events<MineHit>().back().frozen_ms / 1000;
  }

  void clear_sectors(TestClient& client, int count) {
    while (client.replica.game().sectors_cleared < count) {
      const std::vector<TilePos> tiles = in_reach(client, false);
      ASSERT_FALSE(tiles.empty());
      for (const TilePos tile : tiles) client.ask(Reveal{tile});
      server->advance(1s);
    }
  }

  game::SharedLayout layout;
};

TEST_F(ExpeditionRoom, OpensByItselfAndRefusesWhatIsOutOfReach) {
  TestClient& ada = set_out({200, 16});
  const GameInfo& game = ada.replica.game();
  EXPECT_EQ(game.phase, Phase::playing);
  EXPECT_EQ(game.sectors, 13);
  EXPECT_EQ(game.rules.lives, 0);
  EXPECT_EQ(ada.replica.cell(game.start.value()), Cell::zero);
  EXPECT_EQ(ask(ada, Reveal{{0, 0}}), "out_of_reach");
  EXPECT_EQ(ask(ada, Flag{{0, 0}, true}), "out_of_reach");
  EXPECT_EQ(ask(ada, Hint{{0, 0}}), "ok");
  const HintGiven hint = ada.events<HintGiven>().at(0);
  const std::vector<TilePos> reach = in_reach(ada, hint.advice == HintAdvice::mine);
  EXPECT_EQ(std::count(reach.begin(), reach.end(), hint.tile), 1);
}

TEST_F(ExpeditionRoom, LandsOnceForEveryTwoPeopleWhoHaveOpenedATileWhateverTheirAddresses) {
  TestClient& ada = set_out({256, 256});
  const auto explore = [&](TestClient& client) {
    server->advance(40ms);
    ASSERT_EQ(ask(client, Reveal{in_reach(client, false).at(0)}), "ok");
  };
  for (int host = 1; host <= 6; ++host) join_from(host);
  for (int bot = 0; bot < 3; ++bot) explore(server->join("room", {.name = "Bot", .bot = true}));
  explore(ada);
  explore(join("Pupil"));
  EXPECT_TRUE(ada.events<Landing>().empty());
  explore(join("Pupil"));
  ASSERT_EQ(ada.events<Landing>().size(), 1U);
  EXPECT_EQ(ada.replica.cell(ada.events<Landing>()[0].tile), Cell::zero);
  for (int pupil = 4; pupil <= 30; ++pupil) explore(join("Pupil"));
  EXPECT_EQ(ada.events<Landing>().size(), 14U);

  restart();
  TestClient& first = join_from(1);
  explore(first);
  for (int host = 2; host <= 7; ++host) explore(join_from(host));
  EXPECT_TRUE(first.events<Landing>().empty());
}

TEST_F(ExpeditionRoom, WhoeverHasPlayedInTheRoomInheritsNoFreezeByReconnecting) {
  TestClient& ada = set_out();
  TestClient& housemate = join("Bo");
  const std::string token = housemate.welcome->token;
  ASSERT_EQ(ask(housemate, Flag{in_reach(ada, true).back(), true}), "ok");
  housemate.hang_up();
  server->settle();
  EXPECT_EQ(hit_a_mine(ada), 3);
  EXPECT_EQ(rejoin(token).welcome->frozen_ms, 0);
  restart();
  EXPECT_EQ(rejoin(token).welcome->frozen_ms, 0);
  EXPECT_GT(join("Alias").welcome->frozen_ms, 2000);
}

TEST_F(ExpeditionRoom, ANewIdentityInheritsAFreezeEvenAfterARestartButAHousemateDoesNot) {
  TestClient& ada = set_out();
  TestClient& housemate = join("Bo");
  EXPECT_EQ(hit_a_mine(ada), 3);
  EXPECT_EQ(ask(housemate, Flag{in_reach(ada, true).at(0), true}), "ok");
  EXPECT_EQ(join_from(1).welcome->frozen_ms, 0);

  TestClient& alias = join("Alias");
  EXPECT_GT(alias.welcome->frozen_ms, 2000);
  EXPECT_EQ(ask(alias, Reveal{in_reach(ada, false).at(0)}), "frozen");
  server->advance(3s);
  EXPECT_EQ(hit_a_mine(alias), 6);

  restart(1h);
  TestClient& third = join("Third");
  EXPECT_GT(third.welcome->frozen_ms, 5000);
  EXPECT_EQ(ask(third, Reveal{in_reach(third, false).at(0)}), "frozen");
  server->advance(6s);
  EXPECT_EQ(hit_a_mine(third), 12);

  server->advance(12s);
  clear_sectors(third, 6);
  ASSERT_EQ(ask(third, GetReplay{}), "ok");
  server->advance(1s);
  EXPECT_EQ(third.download.find("192.0.2"), std::string::npos);
  EXPECT_NO_THROW(formats::verify_replay(formats::read_replay(third.download)));
}

TEST_F(ExpeditionRoom, SurvivesARestartAndBeingSetAside) {
  TestClient& ada = set_out();
  const std::string token = ada.welcome->token;
  ask(ada, Reveal{in_reach(ada, false).at(0)});
  TestClient& bo = join("Bo");
  clear_sectors(bo, 1);
  const int cleared = bo.replica.game().sectors_cleared;
  EXPECT_EQ(std::ssize(ada.events<SectorCleared>()), cleared);
  const Rows rows = bo.rows();
  ASSERT_EQ(ask(ada, NewGame{}), "ok");

  restart();
  ASSERT_EQ(ask(rejoin(token), Resume{}, 1), "ok");
  TestClient& back = rejoin(token);
  EXPECT_EQ(back.rows(), rows);
  EXPECT_EQ(back.replica.game().sectors_cleared, cleared);

  ask(back, Overview{{{16, {0, 0, 3, 2}}}});
  clear_sectors(back, 6);
  const Result result = back.replica.result().value();
  EXPECT_EQ(result.scores.at(0).perfect + result.scores.at(1).perfect, 6);
  EXPECT_EQ(result.unranked, Unranked::mode);
  EXPECT_EQ(result.time_lapse.value().cleared_at.size(), 6U);
}

TEST_F(ExpeditionRoom, AReturningPlayerIsToldOnceOfWhatTheyDidNotSee) {
  TestClient& ada = set_out({96, 64});
  const std::string token = ada.welcome->token;
  ask(ada, Reveal{in_reach(ada, false).at(0)});
  TestClient& bo = join("Bo");
  const std::string bo_token = bo.welcome->token;
  clear_sectors(bo, 1);
  const int seen = bo.replica.game().sectors_cleared;
  ada.hang_up();
  server->advance(1s);
  clear_sectors(bo, seen + 1);
  const int missed = bo.replica.game().sectors_cleared - seen;

  restart();
  TestClient& back = rejoin(token);
  ASSERT_TRUE(back.welcome->meanwhile);
  EXPECT_EQ(back.welcome->meanwhile->sectors, missed);
  EXPECT_EQ(back.welcome->meanwhile->scores.at(0).name, "Bo");
  EXPECT_FALSE(rejoin(token).welcome->meanwhile);

  // She watches, and the server dies with her in the room.
  server->advance(1s);
  clear_sectors(rejoin(bo_token), seen + missed + 1);
  restart();
  EXPECT_FALSE(rejoin(token).welcome->meanwhile);
}

TEST_F(ExpeditionRoom, TheMapFollowsAClearersColour) {
  TestClient& ada = set_out();
  ask(ada, Overview{{{16, {0, 0, 3, 2}}}});
  clear_sectors(ada, 1);
  ada.updates.clear();
  ask(ada, ChooseColor{7});
  server->advance(1s);
  std::string symbols;
  for (const Update& update : ada.updates) {
    for (const OverviewPatch& patch : update.overview) symbols += patch.sectors;
  }
  EXPECT_NE(symbols.find('H'), std::string::npos) << symbols;
}

}  // namespace
}  // namespace isosweep::testing
