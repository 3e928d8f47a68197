#include "server/store/room_records.hpp"
#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

using Failure = RoomTest;

TEST_F(Failure, OfAJobReachesOnlyWhoeverAskedForIt) {
  server::StoreTasks tasks(server->loop, server->backend.store);
  std::vector<std::string> heard;
  const auto start = [&](const std::function<std::string()>& job) {
    tasks.work(
        server->backend.workers.passwords, {}, job, [&](const std::string& result) { heard.push_back(result); },
        [&](const proto::Error& error) { heard.emplace_back(proto::name_of(error.code)); });
  };
  start([]() -> std::string { throw std::bad_alloc(); });
  start([]() -> std::string { throw std::length_error("too long"); });
  start([] { return "made"; });
  server->settle();
  EXPECT_EQ(heard, (std::vector<std::string>{"server_full", "busy", "made"}));
  EXPECT_TRUE(tasks.idle());
}

TEST_F(Failure, OfACallbackDiscardsItsOwnerOnceWhatItWasSavingHasLanded) {
  std::vector<bool> saved_at_discard;
  server::StoreTasks tasks(server->loop, server->backend.store, [&] {
    server->backend.store.read(
        [&](store::Database& database) { saved_at_discard.push_back(store::load_room(database, "late").has_value()); });
  });
  bool called_again = false;
  tasks.guard([&] {
    tasks.save([](store::Database& database) { store::insert_room(database, {.name = "late"}, {}); },
               [&](bool) { called_again = true; });
    throw std::bad_alloc();
  });
  tasks.guard([&] { called_again = true; });
  server->settle();
  EXPECT_EQ(saved_at_discard, std::vector{true});
  EXPECT_FALSE(called_again);
}

}  // namespace
}  // namespace isosweep::testing
