#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

using namespace proto;
using Membership = RoomTest;

TEST_F(Membership, DuringAGameOnlyTheHostStartsAnother) {
  TestClient& ada = create({});
  TestClient& bo = join("Bo");
  EXPECT_EQ(ask(bo, NewGame{{.layout = {".*."}}}), "ok");
  ask(bo, Reveal{{0, 0}});
  EXPECT_EQ(ask(bo, NewGame{}), "not_allowed");
  EXPECT_EQ(ask(ada, NewGame{}), "ok");
}

TEST_F(Membership, TheLongestPresentStandsInAfterTwoMinutesUntilTheOwnerReturns) {
  TestClient& ada = create({});
  server->join("room", {.name = "Bot", .bot = true});
  TestClient& bo = join("Bo");
  const TestClient& cy = join("Cy");
  ada.hang_up();
  server->advance(119s);
  EXPECT_EQ(cy.replica.room().host, 1U);
  EXPECT_EQ(ask(bo, Kick{4}), "not_allowed");
  server->advance(1s);
  EXPECT_EQ(cy.replica.room().host, 3U);
  EXPECT_EQ(ask(bo, Ban{1}), "not_allowed");
  EXPECT_EQ(ask(bo, HandOver{4}), "ok");
  EXPECT_EQ(cy.replica.room().host, 4U);
  EXPECT_EQ(cy.replica.room().owner, 1U);
  rejoin(ada.welcome->token);
  EXPECT_EQ(cy.replica.room().host, 1U);
}

TEST_F(Membership, InMainTheHostIsWhoeverHasBeenPresentLongest) {
  TestClient& ada = join("Ada", "main");
  TestClient& bo = join("Bo", "main");
  TestClient& cy = join("Cy", "main");
  EXPECT_EQ(ask(ada, HandOver{3}), "ok");
  EXPECT_EQ(bo.replica.room().host, 3U);
  cy.hang_up();
  ada.hang_up();
  server->advance(40ms);
  EXPECT_EQ(bo.replica.room().host, 2U);
}

TEST_F(Membership, NamesDifferAmongThosePresent) {
  const auto name_for = [&](const std::string& name) { return join(name, "main").welcome->players.back().name; };
  const TestClient& sam = join("Sam", "main");
  EXPECT_EQ(name_for("Sam"), "Sam 2");
  EXPECT_EQ(name_for(" sAM "), "sAM 3");
  EXPECT_EQ(name_for("Ｓａｍ"), "Ｓａｍ 4");
  EXPECT_EQ(name_for("Sa\u200Bm"), "Sa\u200Bm 5");
  EXPECT_EQ(name_for("sam  2"), "sam  2 2");
  EXPECT_EQ(name_for("Zo\u00EB"), "Zo\u00EB");
  EXPECT_EQ(name_for("Zoe\u0308"), "Zoe\u0308 2");
  EXPECT_EQ(server->join("main", {.name = "Sam", .token = sam.welcome->token}).welcome->players.front().name, "Sam");

  std::string longest;
  for (std::size_t count = 0; count < max_name_length; ++count) longest += "한";
  EXPECT_EQ(name_for(longest), longest);
  EXPECT_EQ(name_for(longest), longest.substr(6) + " 2");
}

TEST_F(Membership, ColoursDifferWhileThereAreEnoughAndComeBackWithTheirPlayer) {
  const auto color_of = [](const TestClient& client) { return client.welcome->players.back().color.value(); };
  std::set<int> colors{color_of(create({.layout = {".*."}}))};
  for (int count = 1; count < player_colors; ++count) join("Passer-by").hang_up();
  TestClient& bo = join("Bo");
  const int bos = color_of(bo);
  const std::string token = bo.welcome->token;
  colors.insert(bos);
  ask(bo, Flag{{1, 0}});
  for (int count = 2; count < player_colors; ++count) colors.insert(color_of(join("Friend")));
  EXPECT_EQ(std::ssize(colors), player_colors);
  EXPECT_TRUE(colors.contains(color_of(join("One too many"))));

  restart();
  TestClient& back = rejoin(token);
  EXPECT_EQ(color_of(back), bos);
  back.hang_up();
  for (int count = 0; count < player_colors; ++count) {
    TestClient& other = join("Other");
    EXPECT_EQ(other.replica.scores().at(0).color, bos);
    if (color_of(other) != bos) other.hang_up();
  }
  EXPECT_NE(color_of(rejoin(token)), bos);
}

TEST_F(Membership, OfTwoWhoCreateOneRoomAtOnceOnlyOneDoes) {
  TestClient& ada = server->connect("room");
  TestClient& bo = server->connect("room");
  TestClient& cy = server->connect("room");
  ada.request({Join{.name = "Ada", .create = Create{}}});
  bo.request({Join{.name = "Bo", .create = Create{}}});
  cy.request({Join{.name = "Cy"}});
  server->settle();
  EXPECT_EQ(fate(ada), "ok");
  EXPECT_EQ(fate(bo), "room_exists");
  EXPECT_EQ(fate(cy), "ok");
}

TEST_F(Membership, AnEmptyRoomLeavesMemoryAndWakesWhereItsClockStopped) {
  TestClient& ada = create({.layout = {".*."}});
  ask(ada, Reveal{{0, 0}});
  ada.hang_up();
  server->advance(24h);
  EXPECT_TRUE(server->backend.census.rooms().empty());
  EXPECT_EQ(server->backend.board_memory.used(), 0U);
  const TestClient& back = rejoin(ada.welcome->token);
  EXPECT_EQ(back.rows(), Rows{"1##"});
  EXPECT_EQ(back.welcome->game.elapsed_ms, 40);
}

TEST_F(Membership, OneAddressCannotTakeEveryRoom) {
  for (int count = 0; count < server::max_rooms_per_address; ++count) {
    ASSERT_EQ(fate(create({}, "room-" + std::to_string(count))), "ok");
    server->drop_clients();
    server->advance(10s);
  }
  EXPECT_EQ(fate(create({})), "server_full");
  EXPECT_EQ(fate(server->join("room", {.name = "Bo", .create = Create{}}, "192.0.2.2")), "ok");
}

TEST_F(Membership, BoardsShareOneMemoryLimit) {
  config.max_board_memory_mib = 3;
  restart();
  const Settings two_mib{.rules = {.size = {1024, 1024}, .mines = 1, .no_guess = false}};
  TestClient& ada = create(two_mib);
  EXPECT_EQ(fate(create(two_mib, "second")), "server_full");
  EXPECT_EQ(ask(ada, NewGame{two_mib}), "ok");
  EXPECT_EQ(ask(ada, NewGame{}), "ok");
  EXPECT_EQ(fate(create(two_mib, "second")), "ok");
}

}  // namespace
}  // namespace isosweep::testing
