#include <future>
#include <numeric>
#include <random>

#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

using namespace proto;

class Resending : public RoomTest {
 protected:
  std::string_view send(TestClient& client, const RequestBody& move, Seq seq) { return ask(client, move, 1, seq); }

  // Nothing is committed until the promise is kept.
  std::promise<void> stall_disk() {
    std::promise<void> resumed;
    server->backend.store.write([wait = resumed.get_future().share()](store::Database&) { wait.wait(); });
    return resumed;
  }
};

TEST_F(Resending, AChordThatChangedNothingStaysHarmlessAfterARestart) {
  TestClient& ada = create({.layout = {"*..", "...", "..*"}});
  const std::string token = ada.welcome->token;
  EXPECT_TRUE(has_feature(ada.welcome->server.features, feature::seq));
  send(ada, Reveal{{1, 0}}, 1);
  ASSERT_EQ(send(ada, Chord{{1, 0}}, 2), "ok");
  restart();
  ask(join("Bo"), Flag{{0, 1}});
  TestClient& back = rejoin(token);
  EXPECT_EQ(back.welcome->seq, 2);
  EXPECT_EQ(send(back, Chord{{1, 0}}, 2), "ok");
  EXPECT_EQ(back.replica.game().mines_hit, 0);
  EXPECT_EQ(send(back, Chord{{1, 0}}, 3), "ok");
  EXPECT_EQ(back.replica.game().mines_hit, 1);
}

TEST_F(Resending, EachPlayerHasTheirOwnNumbersAndTheyOutlastGames) {
  TestClient& ada = create({.layout = {".*"}});
  send(ada, Reveal{{0, 0}}, 7);
  EXPECT_EQ(send(ada, Flag{{1, 0}}, 8), "ok");
  ask(ada, NewGame{{.layout = {".*."}}});
  EXPECT_EQ(send(ada, Reveal{{0, 0}}, 7), "ok");
  EXPECT_EQ(send(ada, Reveal{{0, 0}}, 9), "stale_game");
  ask(join("Bo"), Flag{{1, 0}}, 2, 1);
  EXPECT_EQ(ada.rows(), Rows{"#F#"});
  EXPECT_EQ(rejoin(ada.welcome->token).welcome->seq, 8);
}

TEST_F(Resending, ARefusedMoveDoesNotUseUpItsNumber) {
  TestClient& ada = create({.layout = {".*.*."}}, "room", {.freeze_seconds = 1});
  set_disk_failing(true);
  EXPECT_EQ(send(ada, Reveal{{1, 0}}, 1), "storage_failed");
  set_disk_failing(false);
  EXPECT_EQ(send(ada, Reveal{{1, 0}}, 1), "ok");
  EXPECT_EQ(send(ada, Reveal{{0, 0}}, 2), "frozen");
  server->advance(1s);
  EXPECT_EQ(send(ada, Reveal{{0, 0}}, 2), "ok");
  EXPECT_EQ(ada.rows(), Rows{"1*###"});
}

TEST_F(Resending, MovesThatTheOldConnectionLeftWaitingHappenOnce) {
  TestClient& ada = create({.layout = {".*.*."}});
  TestClient& bo = join("Bo");
  // The join is ahead of the moves at the disk, so the welcome goes out while they still wait.
  std::promise<void> disk = stall_disk();
  TestClient& back = server->connect("room");
  back.request({Join{.name = "Ada", .token = ada.welcome->token}});
  const auto pass_on = [&] {
    while (server->turn()) {
    }
  };
  pass_on();
  for (TestClient* connection : {&ada, &back}) {
    connection->ask(Flag{{1, 0}}, 1, 1);
    connection->ask(Flag{{3, 0}}, 1, 2);
  }
  pass_on();
  bo.ask(Flag{{1, 0}, false});
  bo.ask(Flag{{3, 0}, false});
  pass_on();
  disk.set_value();
  server->advance(40ms);
  EXPECT_EQ(back.welcome->seq, 2);
  EXPECT_TRUE(back.unanswered.empty() && back.errors.empty());
  EXPECT_EQ(bo.rows(), Rows{"#####"});
}

TEST_F(Resending, EveryMoveIsLoggedOnceHoweverConnectionsAndServersFail) {
  constexpr int moves = 120;
  std::mt19937 random(5);
  TestClient* ada = &create({.layout = {std::string(moves, '.'), std::string(moves, '*')}});
  const std::string token = ada->welcome->token;
  std::map<RequestId, Seq> sent;
  const auto send_reveal = [&](Seq seq) { sent[ada->ask(Reveal{{static_cast<int>(seq) - 1, 0}}, 1, seq)] = seq; };
  for (Seq seq = 1; seq <= moves; ++seq) {
    send_reveal(seq);
    for (auto turns = random() % 3; turns > 0; --turns) server->turn();
    if (random() % 6 != 0) continue;
    std::vector<Seq> unanswered;
    for (const RequestId id : ada->unanswered) unanswered.push_back(sent.at(id));
    if (random() % 4 == 0) restart();
    ada = &rejoin(token);
    for (const Seq again : unanswered) send_reveal(again);
  }
  server->advance(40ms);
  std::vector<int> logged;
  server->backend.store.read([&](store::Database& database) {
    const auto replay = store::load_replay(database, store::load_room(database, "room")->game, 1000);
    for (const game::Step& step : replay.value().steps) {
      for (const game::Command& command : step.commands) logged.push_back(command.tile.x);
    }
  });
  std::vector<int> expected(moves);
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(logged, expected);
}

}  // namespace
}  // namespace isosweep::testing
