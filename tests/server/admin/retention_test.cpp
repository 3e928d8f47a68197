#include "server/admin/janitor.hpp"
#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

class Retention : public RoomTest {
 protected:
  void sweep() {
    server::Backend& backend = server->backend;
    server::Shards shards;
    shards.add(*server->shard);
    const server::Janitor janitor(server->loop, backend.config, backend.store, backend.address_limiter, backend.census,
                                  shards);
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

TEST_F(Retention, AnUnvisitedRoomExpiresUnlessItsGameIsInProgress) {
  create({}, "unplayed");
  ask(create({.layout = {".*."}}), proto::Reveal{{0, 0}});
  server->drop_clients();
  const TestClient& stayer = create({}, "occupied");
  server->advance(std::chrono::days(config.keep_rooms_days + 1));
  sweep();
  EXPECT_EQ(fate(join("Bo", "unplayed")), "no_such_room");
  EXPECT_EQ(fate(stayer), "ok");
  for (const char* room : {"room", "occupied", "main"}) EXPECT_EQ(fate(join("Bo", room)), "ok") << room;
}

}  // namespace
}  // namespace isosweep::testing
