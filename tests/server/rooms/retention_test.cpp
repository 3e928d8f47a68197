#include "server/rooms/janitor.hpp"
#include "tests/server/rooms/room_fixture.hpp"

namespace isosweep::testing {
namespace {

using Retention = RoomTest;

TEST_F(Retention, ForgetsThoseWhoLeftButNobodyWhoIsPresent) {
  config.keep_rooms_days = 0;
  restart();
  create({});
  const proto::Welcome present = *join("Bo").welcome;
  TestClient& leaver = join("Cy");
  leaver.hang_up();

  rooms::Shards shards;
  shards.add(*server->shard);
  const rooms::Janitor janitor(server->loop, server->services, shards);
  server->advance(2s);
  EXPECT_EQ(rejoin(present.token).welcome->player, present.player);
  EXPECT_NE(rejoin(leaver.welcome->token).welcome->player, leaver.welcome->player);
}

}  // namespace
}  // namespace isosweep::testing
