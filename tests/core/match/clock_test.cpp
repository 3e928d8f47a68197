#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

using namespace proto;

class GameTime : public RoomTest {
 protected:
  // Returns Ada's token. The game has then run for 40 ms.
  std::string begin_expert_game() {
    TestClient& ada = create({.rules = {.size = {30, 16}, .mines = 99}});
    server->advance(1min);
    ask(ada, Reveal{{0, 0}});
    return ada.welcome->token;
  }

  Result win_as(const std::string& token) {
    TestClient& ada = rejoin(token);
    reveal_every_safe_tile(ada);
    return ada.replica.result().value();
  }
};

TEST_F(GameTime, RunsOnlyWhileAPlayerIsPresent) {
  const std::string token = begin_expert_game();
  TestClient& ada = server->clients.back();
  const TestClient& watcher = server->join("room", {.name = "Watcher", .spectator = true});
  EXPECT_FALSE(watcher.replica.game().paused);
  server->advance(1s);
  ada.hang_up();
  server->advance(1h);
  EXPECT_TRUE(watcher.replica.game().paused);
  EXPECT_EQ(watcher.replica.game().elapsed_ms, 1040);

  const TestClient& back = rejoin(token);
  EXPECT_FALSE(back.welcome->game.paused || watcher.replica.game().paused);
  EXPECT_EQ(back.welcome->game.elapsed_ms, 1040);
  server->advance(1s);
  EXPECT_TRUE(server->join("room", {.name = "Ada", .token = token, .spectator = true}).welcome->game.paused);
  EXPECT_EQ(watcher.replica.game().elapsed_ms, 2040);
}

TEST_F(GameTime, AndFreezesIgnoreTheSystemClock) {
  for (const auto jump : {-1h, 1h}) {
    const std::string room = jump < 0h ? "back" : "forth";
    TestClient& ada = create({.layout = {".*."}}, room, {.freeze_seconds = 2});
    ask(ada, Reveal{{1, 0}});
    server->loop.wall_offset += jump;
    EXPECT_EQ(ask(ada, Reveal{{0, 0}}), "frozen");
    TestClient& back = server->join(room, {.name = "Ada", .token = ada.welcome->token});
    EXPECT_EQ(back.welcome->frozen_ms, 1920);
    server->advance(1920ms);
    EXPECT_EQ(ask(back, Reveal{{0, 0}}), "ok");
    ask(back, Reveal{{2, 0}});
    EXPECT_EQ(back.replica.result().value().elapsed_ms, 2040);
    EXPECT_EQ(back.replica.result()->unranked, Unranked::custom);
  }
}

TEST_F(GameTime, AfterACrashKeepsThinkingTimeButNotDowntime) {
  const std::string token = begin_expert_game();
  server->advance(8s);
  restart(1h);
  const std::int64_t elapsed = rejoin(token).welcome->game.elapsed_ms;
  EXPECT_GE(elapsed, 7040);
  EXPECT_LE(elapsed, 8040);
  const Result result = win_as(token);
  EXPECT_EQ(result.unranked, Unranked::paused);
  EXPECT_TRUE(result.best_times.empty());
}

TEST_F(GameTime, AQuickReconnectionStillSetsABestTime) {
  const std::string token = begin_expert_game();
  server->drop_clients();
  server->advance(3s);
  restart(1s);
  const Result result = win_as(token);
  EXPECT_EQ(result.unranked, std::nullopt);
  EXPECT_EQ(result.best_times.size(), 1U);
  restart(1h);
  EXPECT_TRUE(join("Bo").replica.result() == result);
}

TEST_F(GameTime, ShortStopsAddUp) {
  const std::string token = begin_expert_game();
  for (int stop = 0; stop < 6; ++stop) {
    server->drop_clients();
    server->advance(1s);
    rejoin(token);
  }
  EXPECT_EQ(win_as(token).unranked, Unranked::paused);
}

TEST_F(GameTime, AStopOfUnknownLengthSetsNoBestTime) {
  const std::string token = begin_expert_game();
  restart(-1h);
  EXPECT_EQ(win_as(token).unranked, Unranked::paused);
}

}  // namespace
}  // namespace isosweep::testing
