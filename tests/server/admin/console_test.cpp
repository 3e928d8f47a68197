#include "server/admin/admin_console.hpp"
#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

using namespace proto;

class Console : public RoomTest {
 protected:
  std::string run(const std::vector<std::string>& words) {
    server::Backend& backend = server->backend;
    server::Shards shards;
    shards.add(*server->shard);
    const server::RoomCatalog catalog(backend.config, backend.store, backend.census);
    const server::AdminConsole console{shards, catalog, backend.store, backend.blocks, backend.workers.reads};
    std::string text = "no reply";
    console.run(words, [&](const server::AdminReply& reply) { text = (reply.ok ? "" : "failed: ") + reply.text; });
    server->settle();
    return text;
  }
};

TEST_F(Console, BansAndUnbansEvenInARoomThatIsAsleep) {
  create({});
  const std::string token = join("Bo").welcome->token;
  restart();
  EXPECT_EQ(run({"ban", "ROOM", "2"}), "Banned player 2.");
  EXPECT_EQ(fate(rejoin(token)), "banned");
  EXPECT_EQ(run({"bans", "room"}), "id\tname\taddress\n2\tBo\t192.0.2.1");
  EXPECT_EQ(run({"unban", "room", "2"}), "Unbanned player 2.");
  EXPECT_EQ(fate(rejoin(token)), "ok");
}

TEST_F(Console, SaysWhatIsWrongWithACommand) {
  EXPECT_EQ(run({"kick", "main"}), "failed: Usage: admin kick ROOM PLAYER");
  EXPECT_EQ(run({"kick", "main", "1x"}), "failed: PLAYER is an id, as `players ROOM` lists them.");
  EXPECT_EQ(run({"players", "nowhere"}), "failed: There is no room named nowhere.");
}

}  // namespace
}  // namespace isosweep::testing
