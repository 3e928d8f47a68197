#include "server/store/lazy_game.hpp"

#include <gtest/gtest.h>

#include "core/contest/live_board.hpp"
#include "core/match/new_game.hpp"
#include "server/runtime/shared_quota.hpp"
#include "server/store/retention.hpp"
#include "server/store/room_records.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "server/store/summary_records.hpp"
#include "tests/support/random_boards.hpp"
#include "tests/support/temporary_folder.hpp"

namespace isosweep::testing {
namespace {

// A game on a board that is just large enough for summaries, which is saved as it is played.
class LazyGame : public ::testing::Test {
 protected:
  LazyGame() {
    write([&](store::Database& database) { room = store::insert_room(database, {.name = "room"}, {}); });
  }

  void write(const store::Store::Job& job) { ASSERT_TRUE(disk.write_and_wait(job)); }

  void begin(Mode mode) {
    MineLayout mines({between(random, 1025, 1090), between(random, 1025, 1090)});
    while (mines.mines() < mines.size().tiles() / 8) mines.set(random_tile(random, mines.size()), true);
    layout = std::make_shared<const MineLayout>(std::move(mines));
    rules = {.size = layout->size(), .mines = layout->mines(), .lives = 0, .given_layout = true, .mode = mode};
    key = store::game_key(room, ++id);
    write([&](store::Database& database) {
      store::insert_game(database, room, {.id = id, .rules = rules, .layout = layout, .bbbv = 1}, {});
    });
    played.emplace(rules, layout);
    shown.emplace(id, played->view());
  }

  // Works through a patch of the board, often at its edge, with some flags and mistakes.
  game::Step random_step() {
    game::Step step{.time = played->view().status().stepped_at + std::chrono::seconds(1)};
    TilePos centre = random_tile(random, rules.size);
    if (between(random, 0, 3) == 0) centre.x = rules.size.width - 1;
    if (between(random, 0, 3) == 0) centre.y = rules.size.height - 1;
    for_each_tile(intersection(rect_of(centre).grown(between(random, 1, 36)), rules.size.rect()), [&](TilePos tile) {
      const auto player = static_cast<PlayerId>(between(random, 1, 3));
      if (!layout->is_mine(tile)) {
        step.commands.push_back({game::Action::reveal, step.commands.empty() ? nobody : player, tile});
      } else if (!step.commands.empty() && between(random, 0, 9) == 0) {
        // Only the fourth player hits mines, since a frozen one would leave sectors unfinished.
        const auto action = static_cast<game::Action>(between(random, 0, 4));
        step.commands.push_back({action, action == game::Action::reveal ? 4 : player, tile});
      }
    });
    return step;
  }

  game::Changes play(const game::Step& step) {
    game::Changes changes = played->advance(step);
    shown->follow(changes, [](std::size_t, TileRect) {});
    write([&](store::Database& database) {
      store::log_step(database, key, step, changes.status);
      store::save_state(database, key, rules.size, changes, team, {});
    });
    return changes;
  }

  bool summarise(int percent_of_columns, std::int64_t steps_behind = 0) {
    std::map<int, core::ColumnSummary> columns;
    for (int x = 0; x < chunks_across(rules.size.width); ++x) {
      if (between(random, 0, 99) >= percent_of_columns) continue;
      core::ColumnSummary& column = columns[x];
      for (int y = 0; y < chunks_across(rules.size.height); ++y) {
        if (const auto* tiles = played->view().played_tiles({x, y})) column.emplace_back(y, game::summarise(*tiles));
      }
    }
    bool saved = false;
    write([&](store::Database& database) {
      saved = store::save_summaries(database, key, rules.size, played->view().status().steps - steps_behind, columns);
    });
    return saved;
  }

  void play_and_summarise(Mode mode = Mode::classic) {
    begin(mode);
    for (int turn = 0; turn < 8; ++turn) play(random_step());
    ASSERT_TRUE(summarise(100));
  }

  core::GameRecord load() {
    std::optional<core::GameRecord> record;
    disk.read([&](store::Database& database) { record = store::load_game_to_play(disk, database, key); });
    return std::move(record).value();
  }

  game::Game wake() {
    core::GameRecord record = load();
    return game::Game(record.rules, record.layout, std::move(record.snapshot), std::move(record.stored));
  }

  std::vector<ChunkPos> unread(const game::Game& game) const {
    std::vector<ChunkPos> chunks;
    for_each_chunk(rules.size.rect(), [&](ChunkPos chunk) {
      if (game.view().unread(chunk)) chunks.push_back(chunk);
    });
    return chunks;
  }

  void expect_same_outline(const sync::PublicGame& woken) {
    EXPECT_TRUE(woken.view.status() == shown->view.status());
    EXPECT_TRUE(woken.view.players() == shown->view.players());
    for (std::size_t level = 0; level < sync::OverviewGrid::levels; ++level) {
      const TileRect all = shown->overview.blocks(level);
      EXPECT_TRUE(woken.overview.digits(level) == shown->overview.digits(level)) << level;
      EXPECT_TRUE(woken.sectors.symbols(level, all, roster) == shown->sectors.symbols(level, all, roster)) << level;
    }
    if (rules.mode != Mode::expedition) return;
    EXPECT_TRUE(woken.sectors.time_lapse(roster) == shown->sectors.time_lapse(roster));
    for (const auto& [player, info] : roster) {
      EXPECT_TRUE(woken.sectors.meanwhile(player, {}, roster) == shown->sectors.meanwhile(player, {}, roster));
    }
  }

  void expect_same_tiles(const game::Game& woken) {
    for_each_chunk(rules.size.rect(), [&](ChunkPos chunk) {
      EXPECT_TRUE(*woken.view().tiles(chunk) == *played->view().tiles(chunk)) << chunk.x << ',' << chunk.y;
    });
  }

  void run(const char* script) {
    write([&](store::Database& database) { run_script(database, script); });
  }

  std::mt19937 random{11};
  TemporaryFolder folder;
  store::SqliteStore disk{folder.path()};
  store::RoomKey room = 0;
  GameId id = 0;
  store::GameKey key = 0;
  Rules rules;
  game::SharedLayout layout;
  std::optional<game::Game> played;
  std::optional<sync::PublicGame> shown;
  core::Team team{{1, {1, "Ada"}}, {2, {2, "Bo"}}, {3, {3, "Cy"}}, {4, {4, "Di"}}};
  sync::Roster roster{{1, {.id = 1, .color = 1}}, {2, {.id = 2, .color = 2}}, {3, {.id = 3, .color = 3}}};
};

TEST_F(LazyGame, EqualsTheOneThatWasSavedWhicheverSummariesAreStale) {
  for (const Mode mode : {Mode::classic, Mode::expedition, Mode::expedition}) {
    play_and_summarise(mode);
    for (int round = 0; round < 4; ++round) {
      game::Game woken = wake();
      const std::vector<ChunkPos> left = unread(woken);
      EXPECT_FALSE(left.empty());
      sync::PublicGame woken_shown(id, woken.view());
      expect_same_outline(woken_shown);
      EXPECT_TRUE(unread(woken) == left);

      ASSERT_FALSE(woken.has_layout());
      woken.restore_layout(store::read_layout_left_behind(disk, key, rules));
      for (int turn = 0; turn < 8; ++turn) {
        woken.draft(random_step());
        woken.roll_back();
        const game::Step step = random_step();
        woken_shown.follow(woken.advance(step), [](std::size_t, TileRect) {});
        play(step);
        if (between(random, 0, 2) == 0) summarise(30);
      }
      expect_same_outline(woken_shown);
      expect_same_tiles(woken);
    }
    EXPECT_EQ(played->view().status().sectors_cleared > 0, mode == Mode::expedition);
  }
}

TEST_F(LazyGame, CountsAsMuchMemoryAsItWillOnceRead) {
  game::Step flags;
  for_each_tile({0, 0, 1024, 128}, [&](TilePos tile) { flags.commands.push_back({game::Action::flag, 1, tile}); });
  const auto memory_of = [&](core::GameRecord record) {
    server::SharedQuota quota(std::size_t{1} << 30U);
    return core::LiveBoard(std::move(record), quota.take("", 1, nullptr)).memory()->amount();
  };
  begin(Mode::classic);
  flags.commands.push_back({game::Action::reveal, 1, {500, 500}});
  play(flags);
  const std::size_t whole = memory_of(load());
  ASSERT_TRUE(summarise(100));
  EXPECT_TRUE(load().snapshot.chunks.empty());
  EXPECT_EQ(memory_of(load()), whole);
  EXPECT_GT(whole, core::least_board_memory(rules.size));
}

TEST_F(LazyGame, TakesNoSummariesOfAnEarlierStep) {
  play_and_summarise();
  EXPECT_FALSE(summarise(100, 1));
}

TEST_F(LazyGame, IsReadWholeIfItsSummariesAreMissingOrImpossible) {
  for (const char* spoiler :
       {"DELETE FROM summaries WHERE length(chunks) = (SELECT max(length(chunks)) FROM summaries)",
        "UPDATE summaries SET chunks = x'00ff'", "UPDATE games SET summarised = x'ff'"}) {
    run("DELETE FROM summaries");
    play_and_summarise();
    run(spoiler);
    const game::Game woken = wake();
    EXPECT_TRUE(unread(woken).empty()) << spoiler;
    expect_same_tiles(woken);
  }
}

TEST_F(LazyGame, IsNextReadWholeIfAChunkDiffersFromItsSummary) {
  play_and_summarise();
  const game::Game woken = wake();
  run("UPDATE chunks SET cells = x'99', owners = x''");
  const ChunkPos chunk = unread(woken).front();
  EXPECT_THROW(static_cast<void>(woken.view().tiles(chunk)), core::Damaged);
  EXPECT_TRUE(woken.view().unread(chunk));
  run("");
  EXPECT_TRUE(unread(wake()).empty());
}

TEST_F(LazyGame, ThatHasBeenErasedFailsToReadAndLeavesNothingBehind) {
  play_and_summarise();
  const game::Game woken = wake();
  write([](store::Database& database) { store::delete_room(database, "room"); });
  EXPECT_FALSE(summarise(100));
  write([](store::Database& database) {
    while (store::erase_expired_games(database)) {
    }
    EXPECT_EQ(database.value<int>("SELECT count(*) FROM summaries"), 0);
  });
  EXPECT_THROW(static_cast<void>(woken.view().tiles(unread(woken).front())), core::StoreError);
  EXPECT_THROW(store::read_layout_left_behind(disk, key, rules), core::StoreError);
}

TEST_F(LazyGame, ThatIsOverComesWithItsLayout) {
  play_and_summarise();
  play({.commands = {{game::Action::resign, nobody, {}}}});
  const game::Game woken = wake();
  EXPECT_FALSE(unread(woken).empty());
  expect_same_tiles(woken);
}

}  // namespace
}  // namespace isosweep::testing
