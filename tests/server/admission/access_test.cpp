#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

using namespace proto;
using Access = RoomTest;

TEST_F(Access, ABanOutlastsARestartAndSparesKnownHousemates) {
  TestClient& ada = create({});
  const std::string housemate = ada.welcome->token;
  const TestClient& bo = join("Bo");
  const std::string banned = bo.welcome->token;
  ask(ada, Ban{2});
  EXPECT_EQ(fate(bo), "banned");
  restart();
  EXPECT_EQ(fate(server->join("room", {.name = "Bo", .token = banned}, "192.0.2.2")), "banned");
  EXPECT_EQ(fate(join("Bo in disguise")), "banned");
  EXPECT_EQ(fate(rejoin(housemate)), "ok");
  EXPECT_EQ(fate(server->join("room", {.name = "Cy"}, "192.0.2.2")), "ok");
}

// Each way of giving a password, after ten typos in it from one address.
class PasswordTurns : public RoomTest, public ::testing::WithParamInterface<std::string Join::*> {
 protected:
  PasswordTurns() {
    if (GetParam() == &Join::server_password) config.password = "right";
    if (GetParam() == &Join::operator_password) config.operator_password = "right";
    restart();
    const std::string lock = GetParam() == &Join::password ? "right" : "";
    owner = &server->join("room",
                          {.name = "Ada", .password = lock, .server_password = config.password, .create = Create{}});
    // So that the room knows its password, and needs no slow hash for each typo.
    attempt("right", "192.0.2.9").hang_up();
    for (int count = 0; count < 10; ++count) EXPECT_TRUE(is_wrong(attempt("typo")));
  }

  TestClient& attempt(const std::string& password, const std::string& address = "192.0.2.2") {
    Join request{.name = "Bo"};
    request.*GetParam() = password;
    return server->join("room", request, address);
  }
  static bool waits(const TestClient& client) { return !client.welcome && !client.closed_with; }
  static bool is_wrong(const TestClient& client) { return client.closed_with && fate(client) != "rate_limited"; }

  TestClient* owner = nullptr;
};

TEST_P(PasswordTurns, ComeFiveSecondsApartAndLetARightOneIn) {
  const TestClient& wrong = attempt("typo");
  const TestClient& right = attempt("right");
  EXPECT_TRUE(attempt("right", "192.0.2.3").welcome);
  server->advance(4900ms);
  EXPECT_TRUE(waits(wrong) && waits(right));
  server->advance(200ms);
  EXPECT_TRUE(is_wrong(wrong) && waits(right));
  server->advance(5s);
  EXPECT_TRUE(right.welcome);
}

TEST_P(PasswordTurns, AreBoundedAndNotFreedByHangingUp) {
  for (int count = 0; count < 9; ++count) attempt("typo").hang_up();
  const TestClient& last = attempt("right");
  const TestClient& too_many = attempt("right");
  ASSERT_EQ(fate(too_many), "rate_limited");
  EXPECT_EQ(too_many.errors.back().reason, Reason::too_many_passwords);
  server->advance(49s);
  EXPECT_TRUE(waits(last));
  server->advance(2s);
  EXPECT_TRUE(last.welcome);
}

TEST_P(PasswordTurns, OutlastTheRoomFallingAsleep) {
  owner->hang_up();
  const TestClient& right = attempt("right");
  server->advance(6s);
  EXPECT_TRUE(right.welcome);
}

std::string kind_of_password(const ::testing::TestParamInfo<std::string Join::*>& which) {
  return std::array{"Server", "Operator", "Room"}.at(which.index);
}

INSTANTIATE_TEST_SUITE_P(, PasswordTurns,
                         ::testing::Values(&Join::server_password, &Join::operator_password, &Join::password),
                         kind_of_password);

}  // namespace
}  // namespace isosweep::testing
