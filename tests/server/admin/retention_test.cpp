#include "server/admin/janitor.hpp"
#include "server/store/disk_space.hpp"
#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

class Retention : public RoomTest {
 protected:
  void sweep() {
    server::Backend& backend = server->backend;
    const server::Janitor janitor(server->loop, backend);
    server->advance(2s);
  }
};

TEST_F(Retention, ForgetsThoseWhoLeftButNobodyWhoIsPresent) {
  config.keep_rooms_days = 0;
  restart();
  create({});
  const proto::Welcome present = *join("Bo").welcome;
  TestClient& leaver = join("Cy");
  leaver.hang_up();

  sweep();
  EXPECT_EQ(rejoin(present.token).welcome->player, present.player);
  EXPECT_NE(rejoin(leaver.welcome->token).welcome->player, leaver.welcome->player);
}

TEST_F(Retention, AnUnvisitedRoomExpiresUnlessALongGameIsInProgress) {
  ask(create({.layout = {".*."}}, "unplayed"), proto::Reveal{{0, 0}});
  TestClient& ada = create({.layout = {".*."}});
  ask(ada, proto::Reveal{{0, 0}});
  for (int move = 1; move < store::moves_that_keep_a_room; ++move) ask(ada, proto::Flag{{1, 0}, move % 2 == 1});
  server->drop_clients();
  const TestClient& stayer = create({}, "occupied");
  server->advance(std::chrono::days(config.keep_rooms_days + 1));
  sweep();
  EXPECT_EQ(fate(join("Bo", "unplayed")), "no_such_room");
  EXPECT_EQ(fate(stayer), "ok");
  for (const char* room : {"room", "occupied", "main"}) EXPECT_EQ(fate(join("Bo", room)), "ok") << room;
}

TEST_F(Retention, NeverKeepsEverything) {
  config.keep_games = config.keep_games_days = config.keep_rooms_days = server::never_expires;
  restart();
  TestClient& ada = create({.layout = {".*"}});
  ask(ada, proto::Reveal{{0, 0}});
  ask(ada, proto::NewGame{});
  restart(std::chrono::years(50));
  sweep();
  EXPECT_EQ(ask(join("Bo"), proto::Retry{}, 1), "ok");
}

TEST_F(Retention, AtTheMostRoomsASleepingUnplayedOneGivesWay) {
  config.max_rooms = 3;
  restart();
  const auto create_from = [this](const std::string& room, const std::string& address) -> TestClient& {
    return server->join(room, {.name = "Eve", .create = proto::Create{}}, address);
  };
  const TestClient& stayer = create_from("occupied", "192.0.2.9");
  TestClient& leaver = create_from("left", "192.0.2.9");
  server->advance(5s);
  EXPECT_EQ(fate(create({})), "server_full");
  leaver.hang_up();
  server->advance(5s);
  EXPECT_EQ(fate(create({})), "ok");
  EXPECT_EQ(fate(join("Eve", "left")), "no_such_room");
  EXPECT_EQ(fate(stayer), "ok");
}

TEST_F(Retention, NearTheDisksCapResumingALostGameErasesOthersInstead) {
  config.max_disk_mib = 1;
  restart();
  const proto::Settings board{.rules = {.lives = 1}, .layout = {".*."}};
  TestClient& ada = create(board);
  for (int game = 1; game <= 2; ++game) {
    for (const int x : {0, 1}) ask(ada, proto::Reveal{{x, 0}});
    ask(ada, proto::NewGame{board});
  }
  server->backend.store.write_and_wait([](store::Database& database) {
    database.run("INSERT INTO probe VALUES (2, zeroblob(?))", 820'000 - database.bytes_in_use());
  });
  EXPECT_EQ(ask(ada, proto::Resume{}, 1), "ok");
  EXPECT_EQ(ada.rows(), Rows{"1##"});
  EXPECT_EQ(ask(ada, proto::Resume{}, 2), "no_such_game");
}

}  // namespace
}  // namespace isosweep::testing
