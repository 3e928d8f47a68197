#include "client/session/connection.hpp"

#include <gtest/gtest.h>

#include <deque>
#include <future>

#include "client/desktop/net/beast_transport.hpp"
#include "client/session/room_list_fetch.hpp"
#include "proto/codec.hpp"
#include "tests/client/desktop_net/scripted_server.hpp"
#include "tests/support/temporary_folder.hpp"

namespace isosweep::session {
namespace {

using namespace std::chrono_literals;
using testing::Frame;
using testing::Peer;

class ConnectionTest : public ::testing::Test {
 protected:
  void connect() {
    connection.reset();
    connection.emplace(transport.emplace(ca_file), options, Clock::now());
  }

  // Polls the connection for as long as the call blocks, as a program's main loop would.
  template <typename Call>
  std::invoke_result_t<Call> polling(Call call) {
    auto result = std::async(std::launch::async, call);
    while (result.wait_for(1ms) != std::future_status::ready) poll();
    return result.get();
  }

  void poll() {
    for (Incoming& incoming : connection->poll(Clock::now())) inbox.push_back(std::move(incoming));
  }

  // Takes the next socket as far as the welcome, and returns the join.
  proto::Join admit() {
    peer = polling([this] { return server.accept(); });
    head = peer->upgrade();
    proto::Join join = std::get<proto::Join>(peer->read_request().body);
    peer->send(proto::encode(proto::Welcome{.player = 3, .token = "ticket", .game = {.id = 5, .rules = {{9, 9}, 0}}}));
    next<proto::Welcome>();
    return join;
  }

  // Skips anything of another type.
  template <typename Wanted>
  Wanted next() {
    while (true) {
      for (const auto deadline = Clock::now() + 10s; inbox.empty(); poll()) {
        if (Clock::now() > deadline) throw std::runtime_error("nothing arrived");
        transport->wait_until(Clock::now() + 2ms);
      }
      const Incoming first = inbox.front();
      inbox.pop_front();
      if (const auto* wanted = std::get_if<Wanted>(&first)) return *wanted;
    }
  }

  Problem final_problem() {
    const auto status = next<Status>();
    EXPECT_EQ(status.state, ConnectionState::closed);
    return status.problem.value();
  }

  void secure(const std::string& name) {
    ca_file = folder.path() / "ca.pem";
    server.secure(name, ca_file);
    options.address = server.address();
    options.address.host = "localhost";
  }

  RoomListResult fetch_answered_with(const std::string& status, const std::string& body) {
    desktop::BeastTransport own(ca_file);
    const RoomListFetch fetch(own, options.address);
    peer = server.accept();
    head = peer->read_head();
    EXPECT_FALSE(fetch.poll());
    peer->write("HTTP/1.1 " + status + "\r\nContent-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
    own.wait_until(Clock::now() + 10s);
    return fetch.poll().value();
  }

  testing::TemporaryFolder folder;
  testing::ScriptedServer server;
  ConnectionOptions options{.address = server.address(), .join = {.name = "Ada"}, .timing = {.first_retry = 2ms}};
  std::filesystem::path ca_file;
  std::optional<desktop::BeastTransport> transport;
  std::optional<Connection> connection;
  std::unique_ptr<Peer> peer;
  std::string head;
  std::deque<Incoming> inbox;
};

TEST_F(ConnectionTest, JoinsAndThenSendsWhatWasWaiting) {
  options.address.room = "den";
  connect();
  connection->send({proto::Chat{"hello"}, 1});
  EXPECT_EQ(admit(), (proto::Join{.name = "Ada", .compact = true}));
  EXPECT_TRUE(head.starts_with("GET /rooms/den "));
  EXPECT_EQ(connection->status().state, ConnectionState::joined);
  EXPECT_EQ(peer->read_request(), (proto::Request{proto::Chat{"hello"}, 1}));
  peer->send(R"({"type":"from_the_future"})");
  peer->send(R"({"type":"update","acks":[1]})");
  EXPECT_EQ(next<proto::Update>().acks, std::vector<proto::RequestId>{1});
}

TEST_F(ConnectionTest, ComesBackAsTheSamePlayerWithItsViewAndUnansweredMoves) {
  options.join.create = proto::Create{};
  connect();
  EXPECT_TRUE(admit().create);
  const proto::Request view{proto::View{{0, 0, 9, 9}}};
  connection->send(view);
  connection->send({proto::Reveal{{1, 2}}});
  EXPECT_EQ(peer->read_request(), view);
  const proto::Request move = peer->read_request();
  EXPECT_EQ(move.game, 5U);

  peer.reset();
  EXPECT_EQ(next<Status>().state, ConnectionState::reconnecting);
  EXPECT_EQ(admit(), (proto::Join{.name = "Ada", .token = "ticket", .compact = true}));
  EXPECT_EQ(peer->read_request(), view);
  EXPECT_EQ(peer->read_request(), move);
  peer->send(proto::encode(proto::Update{.cursors = {{4, {1, 1}}}, .acks = {move.id.value()}}));
  EXPECT_TRUE(next<proto::Update>().acks.empty());
}

TEST_F(ConnectionTest, KeepsTryingAfterAShutdown) {
  connect();
  admit();
  peer->send(proto::encode(proto::Error{proto::ErrorCode::shutting_down}));
  EXPECT_EQ(next<Status>().problem.value().code, proto::ErrorCode::shutting_down);
  for (int attempt = 2; attempt <= 4; ++attempt) {
    polling([this] { return server.accept(); });
    const auto status = next<Status>();
    EXPECT_GE(status.attempt, attempt);
    EXPECT_TRUE(status.server_stopped);
  }
  EXPECT_EQ(admit().token, "ticket");
  EXPECT_FALSE(connection->status().server_stopped);
}

TEST_F(ConnectionTest, RetryNowCutsTheBackOffShort) {
  options.timing = {.first_retry = 1h, .longest_retry = 1h};
  connect();
  admit();
  peer.reset();
  EXPECT_GT(next<Status>().retry_at, std::chrono::steady_clock::now() + 20min);
  connection->retry_now();
  EXPECT_EQ(admit().token, "ticket");
}

TEST_F(ConnectionTest, StaysAwayWhenSentAway) {
  using enum proto::ErrorCode;
  for (const proto::ErrorCode code : {kicked, banned, replaced, room_closed}) {
    connect();
    admit();
    peer->send(proto::encode(proto::Error{code, "Goodbye."}));
    EXPECT_EQ(final_problem(), (Problem{Failure::rejected, "Goodbye.", code}));
  }
}

TEST_F(ConnectionTest, ReportsARefusedJoin) {
  connect();
  peer = server.accept();
  peer->upgrade();
  peer->read_request();
  peer->send(proto::encode(proto::Error{proto::ErrorCode::wrong_password, "Wrong\x1b[2J password."}));
  const Problem problem = final_problem();
  EXPECT_EQ(problem.code, proto::ErrorCode::wrong_password);
  EXPECT_EQ(describe(problem, options.address), "Wrong [2J password.");
}

TEST_F(ConnectionTest, PingsASilentServerAndThenGivesUpOnIt) {
  options.timing = {.ping = 10ms, .pong = 500ms};
  connect();
  admit();
  EXPECT_EQ(polling([this] { return peer->read_frame(); }).opcode, Frame::ping);
  const auto status = next<Status>();
  EXPECT_EQ(status.state, ConnectionState::reconnecting);
  EXPECT_EQ(status.problem.value().failure, Failure::timed_out);
}

TEST_F(ConnectionTest, PongsKeepAQuietServerAlive) {
  options.timing = {.ping = 50ms, .pong = 700ms};
  connect();
  admit();
  for (int ping = 0; ping < 18; ++ping) {
    ASSERT_EQ(polling([this] { return peer->read_frame(); }).opcode, Frame::ping);
    peer->send(Frame{Frame::pong});
  }
  poll();
  EXPECT_TRUE(inbox.empty());
}

TEST_F(ConnectionTest, LosesNothingWhileNobodyPolls) {
  connect();
  admit();
  constexpr int updates = 4200;
  for (int id = 0; id < updates; ++id) peer->send(R"({"type":"update","acks":[)" + std::to_string(id) + "]}");
  for (int id = 0; id < updates; ++id) ASSERT_EQ(next<proto::Update>().acks.at(0), id);
}

TEST_F(ConnectionTest, SendsItsLastMoveBeforeClosing) {
  connect();
  admit();
  connection->send({proto::Reveal{{1, 2}}});
  connection.reset();
  EXPECT_EQ(peer->read_request().body, proto::RequestBody(proto::Reveal{{1, 2}}));
  EXPECT_EQ(peer->read_frame().opcode, Frame::close);
}

TEST_F(ConnectionTest, TellsAWrongAddressFromAWrongServer) {
  const std::vector<std::pair<std::string, Failure>> answers{
      {"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n", Failure::not_isosweep},
      {"HTTP/1.1 503 Busy\r\nContent-Length: 0\r\n\r\n", Failure::unavailable},
      {"SSH-2.0-OpenSSH_9.2\r\n\r\n", Failure::not_isosweep},
  };
  for (const auto& [answer, failure] : answers) {
    connect();
    peer = server.accept();
    peer->read_head();
    peer->write(answer);
    EXPECT_EQ(final_problem().failure, failure) << answer;
  }

  options.timing.connect = 50ms;
  connect();
  EXPECT_EQ(final_problem().failure, Failure::timed_out);

  options.timing = {};
  options.address = testing::ScriptedServer().address();
  connect();
  EXPECT_EQ(final_problem().failure, Failure::connection_refused);

  options.address.host = "nowhere.invalid";
  connect();
  EXPECT_EQ(describe(final_problem(), options.address), "There is no host called nowhere.invalid.");
}

TEST_F(ConnectionTest, CanBeDestroyedDuringANameLookup) {
  const testing::StalledLookups stalled;
  options.address.host = "slow.invalid";
  connect();
  const RoomListFetch fetch(*transport, options.address);
  testing::StalledLookups::wait_for(2);
  EXPECT_FALSE(fetch.poll());
  EXPECT_TRUE(connection->poll(Clock::now()).empty());
  connection.reset();
}

TEST_F(ConnectionTest, TrustsAPrivateCa) {
  secure("DNS:localhost");
  connect();
  EXPECT_EQ(admit().name, "Ada");
  EXPECT_TRUE(std::holds_alternative<proto::RoomList>(fetch_answered_with("200 OK", proto::encode(proto::RoomList{}))));
}

TEST_F(ConnectionTest, AcceptsACertificateForAnIpAddress) {
  secure("IP:127.0.0.1");
  options.address = server.address();
  connect();
  EXPECT_EQ(admit().name, "Ada");
}

TEST_F(ConnectionTest, RefusesAnUnknownCa) {
  secure("DNS:localhost");
  ca_file.clear();
  connect();
  peer = server.accept();
  EXPECT_EQ(final_problem().failure, Failure::bad_certificate);
}

TEST_F(ConnectionTest, RefusesACertificateForAnotherHost) {
  secure("DNS:other.invalid");
  for (const char* host : {"localhost", "127.0.0.1"}) {
    options.address.host = host;
    connect();
    peer = server.accept();
    const Problem problem = final_problem();
    EXPECT_EQ(problem.failure, Failure::bad_certificate);
    EXPECT_TRUE(problem.detail.ends_with("mismatch")) << problem.detail;
  }
}

TEST_F(ConnectionTest, ReportsAMissingCaFileAndAPlainServer) {
  options.address.secure = true;
  connect();
  peer = server.accept();
  peer->write("HTTP/1.1 400 Bad Request\r\n\r\n");
  EXPECT_EQ(final_problem().failure, Failure::tls_failed);

  ca_file = folder.path() / "missing.pem";
  connect();
  EXPECT_EQ(final_problem().failure, Failure::bad_ca_file);
}

TEST_F(ConnectionTest, FetchesTheRoomList) {
  options.address.prefix = "/mines";
  const proto::RoomList list{.rooms = {{.name = "den", .players = 2, .width = 9, .height = 9}}, .max_tiles = 81};
  EXPECT_EQ(std::get<proto::RoomList>(fetch_answered_with("200 OK", proto::encode(list))), list);
  EXPECT_TRUE(head.starts_with("GET /mines/api/rooms "));
  EXPECT_EQ(std::get<Problem>(fetch_answered_with("200 OK", "<html>")).failure, Failure::not_isosweep);
  EXPECT_EQ(std::get<Problem>(fetch_answered_with("502 Bad Gateway", "")).failure, Failure::unavailable);
}

}  // namespace
}  // namespace isosweep::session
