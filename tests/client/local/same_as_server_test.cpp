#include <regex>

#include "tests/client/local/local_player.hpp"
#include "tests/server/harness/room_fixture.hpp"
#include "tests/support/random_boards.hpp"

namespace isosweep::testing {
namespace {

using SameAsAServer = RoomTest;

proto::Settings random_given_board(std::mt19937& random) {
  proto::Settings settings{.rules = {.lives = between(random, 1, 4)}};
  settings.layout.assign(static_cast<std::size_t>(between(random, 2, 7)),
                         std::string(static_cast<std::size_t>(between(random, 3, 70)), '.'));
  for (std::string& row : settings.layout) {
    for (std::size_t x = 1; x < row.size(); ++x) row[x] = between(random, 0, 9) == 0 ? '*' : '.';
  }
  return settings;
}

proto::RequestBody random_request(std::mt19937& random, BoardSize size) {
  const TilePos tile{between(random, 0, size.width), between(random, 0, size.height - 1)};
  const int choice = between(random, 0, 99);
  if (choice < 45) return proto::Reveal{tile};
  if (choice < 70) return proto::Flag{tile, choice % 3 != 0};
  if (choice < 80) return proto::Chord{tile};
  if (choice < 86) return proto::Hint{tile};
  if (choice < 90) return proto::GetReplay{};
  if (choice < 93) return proto::Retry{};
  if (choice < 96) return proto::Resume{};
  return proto::NewGame{random_given_board(random)};
}

// Each game gets a random one, at the end of the line of its rules.
std::string without_landscape(const std::string& replays) {
  return std::regex_replace(replays, std::regex(" [0-9]+\nmines "), "\nmines ");
}

TEST_F(SameAsAServer, ALocalRoomGivesTheSameUpdatesAndReplays) {
  config.rate_limits = false;
  std::size_t replay_bytes = 0;
  for (unsigned seed = 1; seed <= 8; ++seed) {
    restart();
    std::mt19937 random(seed);
    const proto::Join join{.name = "Ada", .create = proto::Create{random_given_board(random), {.listed = false}}};
    local::LocalTransport transport(
        std::make_shared<storage::MemoryStorage>(), {},
        {[this] { return server->loop.now(); }, [this] { return server->loop.wall_time(); }});
    TestClient& remote = server->join("solo" + std::to_string(seed), join);
    LocalPlayer here(transport, join);
    // What a player can tell: all that the updates of one request carry, however they were divided.
    const auto digest = [](std::vector<proto::Update>& updates, const world::Replica& replica) {
      std::vector<proto::Event> events;
      for (const proto::Update& update : std::exchange(updates, {}))
        events.insert(events.end(), update.events.begin(), update.events.end());
      const proto::Update whole{
          .room = proto::RoomInfo{.set_aside = replica.room().set_aside}, .events = events, .result = replica.result()};
      proto::GameInfo game = replica.game();
      game.rules.landscape = 0;
      return std::tuple(proto::encode(whole), game, replica.area(replica.game().size().rect()).rows(),
                        replica.scores());
    };
    for (int turn = 0; turn < 120; ++turn) {
      const proto::RequestBody request = random_request(random, remote.replica.game().size());
      const std::string_view answer = here.ask(request);
      ASSERT_EQ(ask(remote, request), answer) << "seed " << seed << ", turn " << turn;
      server->advance(300ms);
      here.poll();
      ASSERT_EQ(digest(here.updates, here.replica), digest(remote.updates, remote.replica))
          << "seed " << seed << ", turn " << turn << ": " << proto::encode(proto::Request{request});
      ASSERT_EQ(without_landscape(here.download), without_landscape(remote.download));
    }
    replay_bytes += here.download.size();
  }
  EXPECT_GT(replay_bytes, 1000U);
}

}  // namespace
}  // namespace isosweep::testing
