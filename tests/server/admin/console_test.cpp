#include "server/admin/admin_console.hpp"
#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

using namespace proto;

class Console : public RoomTest {
 protected:
  std::string run(const std::vector<std::string>& words) {
    server::Backend& backend = server->backend;
    const server::AdminConsole console{backend};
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

TEST_F(Console, ResumesALostGameEvenOverAnotherOrInARoomThatIsAsleep) {
  const Settings board{.rules = {.lives = 1}, .layout = {".*."}};
  TestClient& ada = create(board);
  EXPECT_EQ(run({"resume", "room"}), "failed: Room room has no game that was lost or set aside.");
  for (const int x : {0, 1}) ask(ada, Reveal{{x, 0}});
  restart();
  EXPECT_EQ(run({"resume", "room"}), "Resumed game 1.");
  TestClient& bo = join("Bo");
  EXPECT_EQ(bo.rows(), Rows{"1##"});

  ask(bo, Reveal{{1, 0}});
  ask(bo, NewGame{board});
  ask(bo, Reveal{{2, 0}});
  EXPECT_NE(run({"games", "room"}).find("\n2\t3x1\t1\tlost\t1\t"), std::string::npos);
  EXPECT_EQ(run({"resume", "room", "9"}), "failed: This room keeps no game 9.");
  EXPECT_EQ(run({"resume", "room", "2"}), "Resumed game 2.");
  server->advance(1s);
  EXPECT_EQ(bo.rows(), Rows{"1##"});
  EXPECT_EQ(run({"resume", "room"}), "Resumed game 3.");
}

TEST_F(Console, SaysWhatIsWrongWithACommand) {
  EXPECT_EQ(run({"kick", "main"}), "failed: Usage: admin kick ROOM PLAYER");
  EXPECT_EQ(run({"kick", "main", "1x"}), "failed: PLAYER is an id, as `players ROOM` lists them.");
  EXPECT_EQ(run({"resume"}), "failed: Usage: admin resume ROOM [GAME]");
  EXPECT_EQ(run({"players", "nowhere"}), "failed: There is no room named nowhere.");
}

}  // namespace
}  // namespace isosweep::testing
