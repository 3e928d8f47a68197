// Clients play the input, as room/script.hpp reads it, in a fresh room. Whatever they send, the server's messages must
// decode, each request must get exactly one answer, and a client that only watches must stay connected and end with
// the board that is stored, or while a race lasts, a covered one.

#include <iostream>
#include <utility>

#include "core/modes/race/race.hpp"
#include "server/store/retention.hpp"
#include "tests/fuzz/room/script.hpp"
#include "tests/fuzz/room/surroundings.hpp"
#include "tests/server/harness/harness.hpp"
#include "tests/support/temporary_folder.hpp"

namespace isosweep::testing {
namespace {

using namespace std::chrono_literals;

// Most mutations only spoil a message in one more way, and leave a script that has been played already.
class PlayedScripts {
 public:
  ~PlayedScripts() { std::cerr << "stat::inputs_played_in_a_room:  " << count_ << '\n'; }

  // False if it is there already. Old ones get pushed out.
  bool add(const Script& script) {
    const std::size_t print = fingerprint(script);
    if (std::exchange(prints_[print % prints_.size()], print) == print) return false;
    ++count_;
    return true;
  }

 private:
  std::vector<std::size_t> prints_ = std::vector<std::size_t>(1 << 20);
  std::size_t count_ = 0;
};

void require(bool holds, const std::string& what) {
  if (!holds) throw std::logic_error(what);
}

void play_line(Harness& server, TestClient*& client, const ScriptLine& line) {
  client->write(line.message);
  server.turn();
  if (line.sequel == Sequel::settle) server.settle();
  if (line.sequel == Sequel::pause) server.advance(600ms);
  if (line.sequel == Sequel::countdown) server.advance(core::race_countdown);
  if (line.sequel == Sequel::stall) client->stalled = !client->stalled;
  if (line.sequel == Sequel::hang_up) client->hang_up();
  if (client->closed_with) client = &server.connect(line.moves_to_other_room ? "other" : "room");
}

void clean_up(Harness& server) {
  server.drop_clients();
  for (const char* room : {"room", "other"}) server.shard->close(room, [](const auto&) {});
  server.backend.store.write([](store::Database& database) {
    while (store::erase_expired_games(database)) {
    }
    // The next input is dealt the same secrets.
    run_script(database,
               "DELETE FROM people; DELETE FROM devices; DELETE FROM link_codes; DELETE FROM invitations; DELETE FROM "
               "results; DELETE FROM daily");
  });
  // The timers that are left belong to what has ended, so they need not ring one by one.
  server.loop.spend(20s);
  server.settle();
  require(server.backend.board_memory.used() == 0, "a board's memory was not given back");
}

void play_in_a_room(const Script& script) {
  static const TemporaryFolder folder;
  static Harness server({.data = folder.path(), .rate_limits = false, .max_tiles = 130 * 130});

  const proto::Create create{{.layout = {"...*.", ".....", "...*."}}};
  rewind_randomness();
  std::array clients{&server.begin_join("room", {.name = "Host", .create = create}),
                     &server.begin_join("room", {.name = "Guest", .compact = true}), &server.connect("room")};
  const TestClient& watcher =
      server.begin_join("room", {.name = "Watcher", .spectator = true, .compact = true}, "192.0.2.2");
  server.settle();
  require(watcher.welcome && watcher.welcome->players.size() == 3, "the room was not set up");
  forget_coverage();

  for (const ScriptLine& line : script) play_line(server, clients.at(line.client), line);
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

void fuzz_room(const std::string& input) {
  static PlayedScripts played;
  if (const Script script = read_script(input); played.add(script)) play_in_a_room(script);
}

}  // namespace
}  // namespace isosweep::testing

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  isosweep::testing::arrange_process();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  isosweep::testing::fuzz_room({data, data + size});
  return 0;
}
