// Each line of the input is a character that picks a client and what it does, then a message for it to send. Whatever
// they send, the server's messages must decode, each request must get exactly one answer, and a client that only
// watches must stay connected and end with the board that is stored, or while a race lasts, a covered one.

#include <cstdlib>
#include <sstream>

#include "server/store/retention.hpp"
#include "tests/server/harness/harness.hpp"
#include "tests/support/temporary_folder.hpp"

namespace isosweep::testing {
namespace {

using namespace std::chrono_literals;

constexpr int most_lines = 48;

void require(bool holds, const std::string& what) {
  if (!holds) throw std::logic_error(what);
}

void play_lines(Harness& server, std::array<TestClient*, 3>& clients, const std::string& input) {
  std::istringstream lines(input);
  std::string line;
  for (int count = 0; count < most_lines && std::getline(lines, line); ++count) {
    if (line.empty()) continue;
    const auto choice = static_cast<unsigned char>(line.front());
    TestClient*& client = clients[choice % 4 % clients.size()];
    client->write(line.substr(1));
    server.turn();
    const int then = choice / 4 % 8;
    if (then == 1) server.advance(600ms);
    if (then == 4) server.advance(server::race_countdown);
    if (then == 2) client->stalled = !client->stalled;
    if (then == 3) client->hang_up();
    if (client->closed_with) client = &server.connect(choice < 128 ? "room" : "other");
  }
}

void clean_up(Harness& server) {
  server.drop_clients();
  for (const char* room : {"room", "other"}) server.shard->close(room, [](const auto&) {});
  server.advance(20s);
  server.backend.store.write_and_wait([](store::Database& database) {
    while (store::erase_expired_games(database)) {
    }
  });
  require(server.backend.board_memory.used() == 0, "a board's memory was not given back");
}

void fuzz_room(const std::string& input) {
  static const TemporaryFolder folder;
  static Harness server({.data = folder.path(), .rate_limits = false, .max_tiles = 130 * 130});

  const proto::Create create{{.layout = {"...*.", ".....", "...*."}}};
  std::array clients{&server.join("room", {.name = "Host", .create = create}), &server.join("room", {.name = "Guest"}),
                     &server.connect("room")};
  const TestClient& watcher = server.join("room", {.name = "Watcher", .spectator = true}, "192.0.2.2");
  play_lines(server, clients, input);
  for (TestClient& client : server.clients) client.stalled = false;
  server.advance(2s);

  for (const TestClient& client : server.clients)
    require(client.closed_with || client.unanswered.empty(), "a request got no answer");
  const proto::GameInfo& game = watcher.replica.game();
  if (watcher.closed_with) {
    const proto::ErrorCode why = watcher.errors.back().code;
    require(why == proto::ErrorCode::kicked || why == proto::ErrorCode::banned || why == proto::ErrorCode::room_closed,
            "the watcher was disconnected");
  } else if (game.rules.mode == Mode::race && game.race != proto::RaceStage::finished) {
    for (const std::string& row : watcher.rows())
      require(row.find_first_not_of('#') == std::string::npos, "the watcher saw a team's tiles");
  } else {
    const auto wrong = disagreement(watcher, server.stored_game("room", game.team).view(),
                                    {0, 0, proto::max_view_side, proto::max_view_side});
    require(!wrong && watcher.errors.empty(), wrong.value_or("the watcher got an error"));
  }
  clean_up(server);
}

}  // namespace
}  // namespace isosweep::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  isosweep::testing::fuzz_room({data, data + size});
  return 0;
}
