#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "common/formats/replay_file.hpp"
#include "tests/client/local/local_player.hpp"

namespace isosweep::testing {
namespace {

using namespace std::chrono_literals;
using namespace proto;
using LocalRows = std::vector<std::string>;

class LocalRoom : public ::testing::Test {
 protected:
  // As after a crash of the page: the room that was open writes nothing more.
  LocalPlayer& reload(const Settings& settings = wall()) {
    const auto refuses = std::exchange(storage->refuses, [](const std::string&) { return true; });
    player.reset();
    storage->refuses = refuses;
    transport.emplace(storage, background, local::Clocks{[this] { return now; }});
    return player.emplace(*transport, Join{.name = "Ada", .create = Create{settings}});
  }

  static Settings wall() { return {.layout = {"..*..", "..*..", "..*.."}}; }

  void load_files(const char* folder) const {
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
      std::string bytes;
      std::getline(std::ifstream(file.path(), std::ios::binary), bytes, '\0');
      storage->write(file.path().filename().string(), bytes);
    }
  }

  void wait(std::chrono::milliseconds time) {
    now += time;
    player->poll();
  }

  core::Instant now{1000h};
  std::shared_ptr<FillableStorage> storage = std::make_shared<FillableStorage>();
  local::BackgroundGenerator background;
  std::optional<local::LocalTransport> transport;
  std::optional<LocalPlayer> player;
};

TEST_F(LocalRoom, AnswersAFirstClickBeforeAnyTimePassesAndKeepsItsBoard) {
  ASSERT_EQ(reload({}).ask(Reveal{{8, 8}}), "ok");
  const LocalRows rows = player->rows();
  EXPECT_EQ(rows[8][8], '0');
  EXPECT_EQ(reload().rows(), rows);
}

TEST_F(LocalRoom, MakesALargeBoardInTheBackgroundAndShowsItsProgress) {
  std::function<void()> finish;
  background = [&](const solver::BoardRequest& request, const solver::GenerationControl& control, const auto& done) {
    control.progress(40);
    finish = [request, done] { done(solver::generate(request, {})); };
  };
  reload({.rules = {.size = {120, 100}, .mines = 2000}});
  wait(1s);
  EXPECT_EQ(player->replica.game().phase, Phase::generating);
  EXPECT_EQ(player->replica.game().progress, 40);
  ASSERT_TRUE(finish);
  finish();
  wait(1s);
  EXPECT_GT(player->replica.game().revealed, 0);
}

TEST_F(LocalRoom, KeepsEveryMoveThroughACrashAndAcrossPagesOfItsLog) {
  reload().ask(Reveal{{0, 0}});
  for (int move = 0; move < 600; ++move) {
    ASSERT_EQ(player->ask(Flag{{2, move % 3}, move / 3 % 2 == 0}), "ok");
    if (move % 17 != 0 && (move < 250 || move > 258)) continue;
    const LocalRows rows = player->rows();
    ASSERT_EQ(reload().rows(), rows) << move;
  }
  player->ask(Reveal{{4, 0}});
  ASSERT_EQ(reload().ask(GetReplay{}), "ok");
  const game::Replay replay = formats::read_replay(player->download);
  EXPECT_EQ(replay.steps.size(), 602U);
  EXPECT_NO_THROW(formats::verify_replay(replay));
}

TEST_F(LocalRoom, PlaysOnInAFullStorageSaysSoOnceAndCatchesUp) {
  reload().ask(Reveal{{0, 0}});
  storage->refuses = [](const std::string&) { return true; };
  EXPECT_EQ(player->ask(Flag{{2, 0}, true}), "ok");
  EXPECT_EQ(player->ask(Flag{{2, 1}, true}), "ok");
  EXPECT_EQ(player->notices(NoticeTopic::not_saved), 1);
  storage->refuses = [](const std::string&) { return false; };
  player->ask(Flag{{2, 2}, true});
  EXPECT_EQ(reload().rows(), (LocalRows{"02F##", "03F##", "02F##"}));
}

TEST_F(LocalRoom, GoesOnFromBeforeALastMoveWhoseStateWasNotWritten) {
  reload().ask(Reveal{{0, 0}});
  storage->refuses = [](const std::string& name) { return name.ends_with(".state"); };
  player->ask(Flag{{2, 0}, true});
  player->ask(Reveal{{4, 0}});
  EXPECT_EQ(reload().rows(), (LocalRows{"02F##", "03###", "02###"}));
}

TEST_F(LocalRoom, WithoutAStorageSaysSoAndStillPauses) {
  storage = nullptr;
  transport.emplace(nullptr);
  player.emplace(*transport, Join{.name = "Ada", .create = Create{wall()}}).ask(Reveal{{0, 0}});
  EXPECT_EQ(player->notices(NoticeTopic::not_saved), 1);
  EXPECT_EQ(player.emplace(*transport, Join{.name = "Ada"}).rows(), (LocalRows{"02###", "03###", "02###"}));
}

TEST_F(LocalRoom, ASecondTabTakesOverAndTheFirstWritesNothingMore) {
  reload().ask(Reveal{{0, 0}});
  local::LocalTransport other(storage);
  LocalPlayer second(other, {.name = "Ada"});
  second.ask(Flag{{2, 0}, true});
  EXPECT_NE(player->ask(Flag{{2, 2}, true}), "ok");
  EXPECT_EQ(player->errors.front().code, ErrorCode::replaced);
  EXPECT_EQ(reload().rows(), (LocalRows{"02F##", "03###", "02###"}));
}

TEST_F(LocalRoom, SetsGamesAsideResumesAndRewindsThem) {
  Settings fragile = wall();
  fragile.rules.lives = 1;
  reload(fragile).ask(Reveal{{0, 0}});
  ASSERT_EQ(player->ask(NewGame{}), "ok");
  ASSERT_EQ(reload().replica.room().set_aside.size(), 1U);
  ASSERT_EQ(player->ask(Resume{}, 1), "ok");
  player->ask(Reveal{{2, 0}});
  ASSERT_EQ(player->replica.game().phase, Phase::lost);
  ASSERT_EQ(player->ask(Resume{}), "ok");
  EXPECT_EQ(reload().rows(), (LocalRows{"02###", "03###", "02###"}));
  EXPECT_TRUE(player->replica.game().practice && player->replica.room().set_aside.empty());
}

TEST_F(LocalRoom, RunsARaceAgainstABotThroughAReload) {
  Settings race = wall();
  race.rules.mode = Mode::race;
  race.start = TilePos{0, 0};
  reload(race);
  {
    const LocalPlayer bot(*transport, {.name = "Bot", .bot = true});
    ASSERT_EQ(player->ask(StartRace{}), "ok");
    wait(4s);
  }
  player->ask(Flag{{2, 0}, true});
  player->ask(Flag{{2, 1}, true});
  EXPECT_EQ(reload().rows(), (LocalRows{"02F##", "03F##", "02###"}));
  player->ask(Reveal{{4, 0}});
  ASSERT_EQ(player->ask(EndRace{}), "ok");
  EXPECT_EQ(reload().replica.standings().at(0).wins, 1);
  ASSERT_EQ(player->ask(GetReplay{}), "ok");
  EXPECT_TRUE(formats::read_replay(player->download).outcome.won);
}

TEST_F(LocalRoom, StartsAfreshBesideADamagedSaveAndLeavesANewerOneAlone) {
  reload().ask(Reveal{{0, 0}});
  storage->write("solo.1.state", "{");
  EXPECT_EQ(reload().notices(NoticeTopic::unreadable_save), 1);
  EXPECT_EQ(player->replica.game().id, 2U);
  EXPECT_EQ(storage->read("solo.1.state", 9), "{");
  storage->write("solo.index", R"({"version":3})");
  EXPECT_EQ(reload().errors.at(0).code, ErrorCode::unsupported_protocol);
  EXPECT_EQ(storage->read("solo.index", 99), R"({"version":3})");
}

// The files are those of an expedition after two flags, of which the second is only in the log.
TEST_F(LocalRoom, OpensSavesOfVersion1) {
  load_files("client/local/version1");
  const GameInfo game = reload().replica.game();
  EXPECT_EQ(std::tuple(game.rules.mode, game.size().width, game.flags), std::tuple(Mode::expedition, 80, 2));
  EXPECT_EQ(player->replica.room().set_aside.size(), 1U);
}

// The files are those of an island with a goal, and two pins of which the second is only in the log.
TEST_F(LocalRoom, OpensSavesOfVersion2) {
  load_files("client/local/version2");
  const world::Island& island = reload().replica.island();
  EXPECT_TRUE(island.goal);
  ASSERT_EQ(island.pins.size(), 2U);
  EXPECT_EQ(island.pins.back().text, "Second");
}

}  // namespace
}  // namespace isosweep::testing
