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

TEST_F(Access, GuessingStopsAnAddressForAWhileAndNoOther) {
  server->join("room", {.name = "Ada", .password = "secret", .create = Create{}});
  const auto attempt = [&](const char* password, const char* address) {
    return fate(server->join("room", {.name = "Bo", .password = password}, address));
  };
  EXPECT_EQ(attempt("secret", "192.0.2.3"), "ok");
  for (int count = 0; count < 10; ++count) EXPECT_EQ(attempt("guess", "192.0.2.2"), "wrong_password");
  EXPECT_EQ(attempt("secret", "192.0.2.2"), "rate_limited");
  EXPECT_EQ(attempt("secret", "192.0.2.3"), "ok");
  server->advance(10s);
  EXPECT_EQ(attempt("secret", "192.0.2.2"), "ok");
}

}  // namespace
}  // namespace isosweep::testing
