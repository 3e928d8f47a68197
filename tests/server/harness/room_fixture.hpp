#pragma once

#include <gtest/gtest.h>

#include "proto/codec.hpp"
#include "tests/server/harness/harness.hpp"
#include "tests/support/temporary_folder.hpp"

namespace isosweep::testing {

using namespace std::chrono_literals;
using Rows = std::vector<std::string>;

class RoomTest : public ::testing::Test {
 protected:
  RoomTest() { restart(); }

  // Nothing is said to the rooms first, so they save nothing more than they had.
  void restart(std::chrono::milliseconds downtime = 0ms) {
    const auto wall_time = server ? std::optional(server->loop.wall_time() + downtime) : std::nullopt;
    server.reset();
    config.data = folder.path();
    server.emplace(config, wall_time);
  }

  TestClient& create(const proto::Settings& settings, const std::string& room = "room",
                     const proto::RoomOptions& options = {}) {
    return server->join(room, {.name = "Ada", .create = proto::Create{settings, options}});
  }
  TestClient& join(const std::string& name, const std::string& room = "room") {
    return server->join(room, {.name = name});
  }
  TestClient& rejoin(const std::string& token) { return server->join("room", {.name = "Back", .token = token}); }

  // "ok", or the code of the error that answered it.
  std::string_view ask(TestClient& client, proto::RequestBody body, std::optional<GameId> game = std::nullopt,
                       std::optional<proto::Seq> seq = std::nullopt) {
    const proto::RequestId id = client.ask(std::move(body), game, seq);
    server->advance(40ms);
    if (client.unanswered.contains(id)) return "unanswered";
    return !client.errors.empty() && client.errors.back().id == id ? proto::name_of(client.errors.back().code) : "ok";
  }

  // "ok", or the code of the error that closed the connection.
  static std::string_view fate(const TestClient& client) {
    return client.closed_with ? proto::name_of(client.errors.back().code) : "ok";
  }

  void set_disk_failing(bool failing) {
    server->backend.store.write_and_wait([failing](store::Database& database) {
      run_script(database,
                 failing ? "CREATE TEMP TRIGGER failing BEFORE INSERT ON steps BEGIN SELECT RAISE(FAIL, 'full'); END"
                         : "DROP TRIGGER failing");
    });
  }

  game::SharedLayout stored_layout(const std::string& room = "room") {
    game::SharedLayout layout;
    server->backend.store.read([&](store::Database& database) {
      layout = store::load_game(database, store::load_room(database, room)->game)->layout;
    });
    return layout;
  }

  void reveal_every_safe_tile(TestClient& client, const std::string& room = "room") {
    ASSERT_EQ(ask(client, proto::Reveal{{0, 0}}), "ok");
    const game::SharedLayout layout = stored_layout(room);
    for_each_tile(layout->size().rect(), [&](TilePos tile) {
      if (!layout->is_mine(tile)) client.ask(proto::Reveal{tile});
    });
    server->advance(40ms);
  }

  TemporaryFolder folder;
  server::Config config;
  std::optional<Harness> server;
};

}  // namespace isosweep::testing
