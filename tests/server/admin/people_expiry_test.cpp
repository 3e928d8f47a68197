#include <fstream>

#include "server/admin/janitor.hpp"
#include "server/store/best_times.hpp"
#include "server/store/forgetting.hpp"
#include "server/store/room_records.hpp"
#include "server/store/sqlite/data_folder.hpp"
#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

using std::chrono::days;

class PeopleExpiry : public RoomTest {
 protected:
  void sweep_after(std::chrono::milliseconds downtime) {
    server->drop_clients();
    server->advance(5s);
    restart(downtime);
    const server::Janitor janitor(server->loop, server->backend);
    server->advance(2s);
  }

  // Every text in every table.
  std::string everything_stored() {
    const std::filesystem::path copy = folder.path() / "copy.db";
    server->backend.store.write_and_wait([](store::Database&) {});
    store::SqliteDatabase((config.data / store::database_name).string(), store::SqliteDatabase::Access::read)
        .run("VACUUM INTO ?", copy.string());
    std::ostringstream bytes;
    bytes << std::ifstream(copy).rdbuf();
    std::filesystem::remove(copy);
    return bytes.str();
  }

  bool has(const std::string& text) { return everything_stored().find(text) != std::string::npos; }

  bool knows(const proto::Welcome& welcome) {
    return server->backend.store.read(
        [&](store::Database& database) { return store::load_person(database, welcome.person).has_value(); });
  }
};

TEST_F(PeopleExpiry, AddressesGoAfterThirtyDaysButForBansAndTheirQuotasStay) {
  TestClient& owner = server->join(
      "room", {.name = "Ada", .create = proto::Create{{.rules = {.size = {9, 9}, .mines = 10}}}}, "198.51.100.1");
  reveal_every_safe_tile(owner);
  ask(owner, proto::NewGame{});
  ask(owner, proto::Ban{server->join("room", {.name = "Eve"}, "198.51.100.2").welcome->player});
  ask(owner, proto::Mute{server->join("room", {.name = "Mal"}, "198.51.100.3").welcome->player});
  sweep_after(days(29));
  for (const char* address : {"198.51.100.1", "198.51.100.2", "198.51.100.3"}) EXPECT_TRUE(has(address)) << address;

  sweep_after(days(2));
  EXPECT_FALSE(has("198.51.100.1"));
  EXPECT_FALSE(has("198.51.100.3"));
  EXPECT_EQ(fate(server->join("room", {.name = "Eve"}, "198.51.100.2")), "banned");
  EXPECT_EQ(server->backend.store.read(
                [](store::Database& database) { return store::count_rooms_created_from(database, "198.51.100.1"); }),
            1);
}

TEST_F(PeopleExpiry, ABanOfSomeoneWhoseAddressHasGoneCoversNoOtherSuchPlayer) {
  const proto::Welcome owner = *create({}).welcome;
  const proto::Welcome eve = *join("Eve").welcome;
  const proto::Welcome bo = *join("Bo").welcome;
  sweep_after(days(31));
  EXPECT_EQ(ask(rejoin(owner.token), proto::Ban{eve.player}), "ok");
  EXPECT_EQ(fate(rejoin(eve.token)), "banned");
  EXPECT_EQ(rejoin(bo.token).welcome.value().player, bo.player);
}

TEST_F(PeopleExpiry, VisitorsGoAfterAMonthAndPlayersAfterAYearUnlessSomethingHangsOnThem) {
  TestClient& ada = server->join("room", {.name = "Ada", .password = "sesame", .create = proto::Create{}});
  const proto::Welcome owner = *ada.welcome;
  const proto::Welcome visitor = *join("Visitor", "main").welcome;
  TestClient& zed = join("Zebedee", "main");
  const proto::Welcome player = *zed.welcome;
  ask(zed, proto::NewGame{{.rules = {.size = {9, 9}, .mines = 10}}});
  reveal_every_safe_tile(zed, "main");
  ask(zed, proto::NewGame{});

  sweep_after(days(31));
  EXPECT_FALSE(knows(visitor));
  sweep_after(days(300));
  EXPECT_TRUE(knows(player));
  EXPECT_EQ(server->backend.store.read(store::list_best_times).at(0).time.team, "Zebedee");
  sweep_after(days(40));
  EXPECT_FALSE(has("Zebedee") || has("Visitor") || has("192.0.2.1"));
  EXPECT_EQ(server->backend.store.read(store::list_best_times).at(0).time.team, "Anonymous");
  EXPECT_EQ(server->join("room", {.name = "Ada", .profile = owner.profile}).welcome.value().room.owner, owner.player);
}

TEST_F(PeopleExpiry, ADeletedRoomsBestTimesLoseTheirNames) {
  TestClient& zed =
      server->join("room", {.name = "Zebedee", .create = proto::Create{{.rules = {.size = {9, 9}, .mines = 10}}}});
  reveal_every_safe_tile(zed);
  ask(zed, proto::DeleteRoom{});
  const store::BestTimeRecord time = server->backend.store.read(store::list_best_times).at(0).time;
  EXPECT_EQ(time.team + time.address, "");
}

TEST_F(PeopleExpiry, ACodeLastsTenMinutesAndAnInvitationItsHours) {
  TestClient& ada = create({}, "room", {.invited_only = true});
  const auto code = [&] {
    ask(ada, proto::Link{});
    return ada.updates.back().link_code;
  };
  ask(ada, proto::Invite{1});
  const std::string invitation = ada.updates.back().invitation;
  for (const auto& [wait, outcome] : {std::pair(9min, "ok"), {11min, "not_allowed"}}) {
    const std::string given = code();
    server->advance(wait);
    EXPECT_EQ(fate(server->join("main", {.name = "Ada", .link_code = given})), outcome);
  }
  EXPECT_EQ(fate(server->join("room", {.name = "Bo", .invitation = invitation})), "ok");
  server->advance(41min);
  EXPECT_EQ(fate(server->join("room", {.name = "Cy", .invitation = invitation})), "not_allowed");
}

TEST_F(PeopleExpiry, AMoveThatIsBeingSavedBringsNoForgottenNameBack) {
  TestClient& bo = create({.layout = {".*.*."}});
  TestClient& zed = join("Zebedee");
  for (const int x : {0, 2}) zed.ask(proto::Reveal{{x, 0}});
  zed.exchange();
  zed.exchange();
  server->backend.store.write(
      [person = zed.welcome->person](store::Database& database) { store::forget_person(database, person); });
  server->shard->visit_if_awake("room", [player = zed.welcome->player](server::Room& room) { room.forget(player); });
  server->advance(1s);
  EXPECT_EQ(ask(bo, proto::Reveal{{4, 0}}), "ok");
  EXPECT_EQ(bo.replica.game().phase, Phase::won);
  EXPECT_FALSE(has("Zebedee"));
  EXPECT_TRUE(has("Anonymous"));
}

}  // namespace
}  // namespace isosweep::testing
