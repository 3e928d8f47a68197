// What waits in a room's queue while a layout is searched for.

#include <future>

#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

class Waiting : public RoomTest {
 protected:
  // A search ends by saving its layout, so none ends until the promise is kept.
  std::promise<void> hold_searches() {
    std::promise<void> resumed;
    server->backend.store.write([wait = resumed.get_future().share()](store::Database&) { wait.wait(); });
    return resumed;
  }
  void pass_on() {
    while (server->turn()) {
    }
  }
};

TEST_F(Waiting, AHopelessBoardIsRefusedAtOnce) {
  TestClient& ada = create({});
  EXPECT_EQ(ask(ada, proto::NewGame{{.rules = {.size = {16, 16}, .mines = 1, .logic = Logic::hard}}}), "bad_settings");
  EXPECT_EQ(ask(ada, proto::NewGame{{.rules = {.size = {9, 9}, .mines = 10, .logic = Logic::hard}}}), "ok");
}

TEST_F(Waiting, OneFailedSearchAnswersEveryClickForThatBoard) {
  TestClient& ada = create({});
  TestClient& bo = join("Bo");
  server->backend.store.write_and_wait([](store::Database& database) {
    // It fails until a flag has been saved, so a second search would succeed.
    run_script(database,
               "CREATE TEMP TRIGGER failing BEFORE INSERT ON layouts WHEN NOT EXISTS (SELECT 1 FROM steps) AND "
               "NEW.game & 0xFFFFFFFF = 1 BEGIN SELECT RAISE(FAIL, 'full'); END");
  });
  std::promise<void> disk = hold_searches();
  ada.ask(proto::Reveal{{0, 0}});
  pass_on();
  ada.ask(proto::Flag{{8, 8}});
  pass_on();
  bo.ask(proto::Reveal{{1, 1}});
  bo.ask(proto::NewGame{});
  bo.ask(proto::Reveal{{2, 2}});
  pass_on();
  disk.set_value();
  server->advance(80ms);
  EXPECT_EQ(ada.errors.size(), 1U);
  EXPECT_EQ(bo.errors.size(), 1U);
  EXPECT_TRUE(bo.unanswered.empty());
  EXPECT_EQ(bo.replica.game().id, 2U);
  EXPECT_EQ(bo.replica.cell({2, 2}), Cell::zero);
}

TEST_F(Waiting, NobodyWaitsForTheWorkOfSomeoneWhoHasGone) {
  TestClient& ada = create({});
  TestClient& eve = join("Eve");
  std::promise<void> disk = hold_searches();
  eve.ask(proto::Reveal{{0, 0}});
  eve.ask(proto::Reveal{{1, 5}});
  eve.ask(proto::NewGame{});
  pass_on();
  ada.ask(proto::Reveal{{8, 8}});
  pass_on();
  eve.hang_up();
  pass_on();
  disk.set_value();
  server->advance(80ms);
  EXPECT_TRUE(ada.errors.empty() && ada.unanswered.empty());
  EXPECT_EQ(ada.replica.game().id, 1U);
  EXPECT_EQ(server->stored_game("room").view().status().opening, (PlayerTile{1, {8, 8}}));
}

}  // namespace
}  // namespace isosweep::testing
