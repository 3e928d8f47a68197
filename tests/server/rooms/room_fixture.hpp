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
  void restart() {
    server.reset();
    config.data = folder.path();
    server.emplace(config);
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
  std::string_view ask(TestClient& client, proto::RequestBody body, std::optional<GameId> game = std::nullopt) {
    const proto::RequestId id = client.ask(std::move(body), game);
    server->advance(40ms);
    if (client.unanswered.contains(id)) return "unanswered";
    return !client.errors.empty() && client.errors.back().id == id ? proto::name_of(client.errors.back().code) : "ok";
  }

  // "ok", or the code of the error that closed the connection.
  static std::string_view fate(const TestClient& client) {
    return client.closed_with ? proto::name_of(client.errors.back().code) : "ok";
  }

  TemporaryFolder folder;
  rooms::Config config;
  std::optional<Harness> server;
};

}  // namespace isosweep::testing
