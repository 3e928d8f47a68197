#include <gtest/gtest.h>

#include <deque>

#include "client/session/connection.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"

namespace isosweep::session {
namespace {

// A server that says these things and no more.
struct Recital final : Transport {
  struct Socket final : WebSocket {
    void send(std::string /*text*/) override {}
    [[nodiscard]] bool congested() const override { return false; }
    void ping() override {}
    std::optional<std::string> receive() override {
      if (lines.empty()) return std::nullopt;
      std::string line = lines.front();
      lines.pop_front();
      return line;
    }
    [[nodiscard]] Clock::time_point last_heard() const override { return {}; }
    [[nodiscard]] std::optional<Problem> loss() const override { return std::nullopt; }

    std::deque<std::string> lines;
  };

  std::unique_ptr<WebSocket> open(const Address& /*address*/, Clock::duration /*timeout*/) override {
    auto socket = std::make_unique<Socket>();
    socket->lines = lines;
    return socket;
  }
  std::unique_ptr<HttpGet> get(const Address& /*address*/, const HttpQuery& /*query*/,
                               Clock::duration /*timeout*/) override {
    return nullptr;
  }

  std::deque<std::string> lines;
};

Status after_hearing(std::deque<std::string> lines, bool in_page = false) {
  Recital server;
  server.lines = std::move(lines);
  Connection connection(server, {{.host = "mines.example", .room = "den"}, {.name = "Ada"}, {}, in_page}, {});
  connection.poll({});
  return connection.status();
}

std::string welcome_from(std::string_view version) {
  return proto::encode(proto::Welcome{.player = 1, .game = {.id = 1, .rules = {}}, .server = {std::string(version)}});
}

TEST(OtherReleases, AnEarlierServerEndsTheConnectionWithTheBrowsersLink) {
  const Status status = after_hearing({welcome_from("1.1.0")});
  EXPECT_EQ(status.state, ConnectionState::closed);
  EXPECT_EQ(status.problem, (Problem{Failure::older_server, "http://mines.example:7420/rooms/den"}));
  EXPECT_EQ(after_hearing({welcome_from(proto::product_version())}).state, ConnectionState::joined);
  EXPECT_EQ(after_hearing({welcome_from("10.0.0")}).state, ConnectionState::joined);
}

TEST(OtherReleases, APagePlaysOnNoLaterServer) {
  EXPECT_EQ(after_hearing({welcome_from("10.0.0")}, true).problem, Problem{Failure::newer_server});
  EXPECT_EQ(after_hearing({welcome_from(proto::product_version())}, true).state, ConnectionState::joined);
}

TEST(OtherReleases, AModeOfALaterOneIsNotTakenForAClassicGame) {
  const Status status = after_hearing(
      {welcome_from("10.0.0"), R"({"type":"update","game":{"id":2,"width":9,"height":9,"mines":10,"mode":"later"}})"});
  EXPECT_EQ(status.state, ConnectionState::closed);
  EXPECT_EQ(status.problem.value_or(Problem{}).failure, Failure::unknown_mode);
}

}  // namespace
}  // namespace isosweep::session
