#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

using namespace proto;

class Rates : public RoomTest {
 protected:
  // The clock stands still, so exactly a burst gets through.
  void expect_limited(TestClient& client, const RequestBody& body, core::Rate rate) {
    server->advance(1min);
    client.errors.clear();
    int sent = 0;
    for (; client.errors.empty() && sent <= rate.burst; ++sent) {
      client.ask(body);
      server->settle();
    }
    EXPECT_EQ(sent, static_cast<int>(rate.burst) + 1) << encode(Request{body});
    EXPECT_EQ(name_of(client.errors.at(0).code), "rate_limited");
    server->advance(5s);
    EXPECT_EQ(ask(client, body), "ok");
  }
};

TEST_F(Rates, EachKindOfRequestHasItsOwnAndRecovers) {
  TestClient& ada = create({.layout = {".*.*."}});
  ask(ada, Reveal{{0, 0}});
  expect_limited(ada, View{{0, 0, 5, 1}}, core::view_rate);
  expect_limited(ada, Chat{"hi"}, server::chat_rate);
  expect_limited(ada, Marker{{0, 0}}, core::marker_rate);
  expect_limited(ada, Hint{{0, 0}}, core::hint_rate);
  expect_limited(ada, Configure{}, core::host_request_rate);
  ask(ada, Reveal{{2, 0}});
  ask(ada, Reveal{{4, 0}});
  expect_limited(ada, GetReplay{}, core::replay_rate);
  expect_limited(ada, NewGame{}, core::new_game_rate);
}

TEST_F(Rates, TooManyBytesCloseTheConnectionAndNoOther) {
  const TestClient& ada = create({});
  TestClient& bo = join("Bo");
  const std::string padded = R"({"type":"cursor","x":0,"y":0})" + std::string(120'000, ' ');
  for (int count = 0; count < 17; ++count) bo.write(padded);
  server->settle();
  EXPECT_EQ(fate(bo), "ok");
  bo.write(padded);
  server->settle();
  EXPECT_EQ(bo.closed_with, server::CloseCode::policy);
  EXPECT_EQ(ada.replica.player_count(), 1U);
}

TEST_F(Rates, JoinsAreCountedForEachAddress) {
  for (int count = 0; count < static_cast<int>(server::join_rate.burst); ++count) {
    ASSERT_EQ(fate(join("Bo", "main")), "ok");
    server->drop_clients();
  }
  EXPECT_EQ(fate(join("Bo", "main")), "rate_limited");
  EXPECT_EQ(fate(server->join("main", {.name = "Cy"}, "192.0.2.2")), "ok");
}

}  // namespace
}  // namespace isosweep::testing
