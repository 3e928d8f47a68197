#include <gtest/gtest.h>

#include "core/journal/blobs.hpp"
#include "server/store/ban_records.hpp"
#include "server/store/best_times.hpp"
#include "server/store/forgetting.hpp"
#include "server/store/player_records.hpp"
#include "server/store/retention.hpp"
#include "server/store/room_records.hpp"
#include "server/store/sqlite/schema.hpp"
#include "tests/server/store/test_database.hpp"
#include "tests/support/random_boards.hpp"

namespace isosweep::store {
namespace {

using namespace std::chrono_literals;

game::TimePoint day(int number) { return game::TimePoint(std::chrono::days(number)); }

class Records : public ::testing::Test {
 protected:
  Records() { room = insert_room(database, {.name = "room"}, day(1)); }

  game::Game start(const MineLayout& layout, game::TimePoint now = day(1)) {
    const core::GameRecord record{.id = ++id,
                                  .rules = {layout.size(), layout.mines(), 0, false, true},
                                  .layout = std::make_shared<const MineLayout>(layout),
                                  .bbbv = 1};
    insert_game(database, room, record, now);
    return game::Game(record.rules, record.layout);
  }

  void play(game::Game& game, const game::Step& step) {
    const game::Changes changes = game.advance(step);
    log_step(database, game_key(room, id), step, changes.status);
    save_state(database, game_key(room, id), game.view().rules().size, changes, team, {step.time, {}, step.time});
  }

  game::Game reload() {
    auto record = load_game(database, game_key(room, id));
    return game::Game(record->rules, record->layout, record->snapshot);
  }

  std::string games_left() {
    while (erase_expired_games(database)) {
    }
    return joined(database.values<int>("SELECT key & 255 FROM games ORDER BY key"));
  }

  std::unique_ptr<Database> opened = open_test_database();
  Database& database = *opened;
  RoomKey room = 0;
  GameId id = 0;
  core::Team team{{1, {1, "Ada", false}}, {2, {2, "Bot", true}}};
};

void expect_same_game(game::PublicView a, game::PublicView b) {
  EXPECT_TRUE(a.rules() == b.rules());
  EXPECT_TRUE(a.status() == b.status());
  EXPECT_TRUE(a.players() == b.players());
  for_each_chunk(a.rules().size.rect(), [&](ChunkPos chunk) { EXPECT_TRUE(*a.tiles(chunk) == *b.tiles(chunk)); });
}

TEST_F(Records, ACheckpointCountsItsBytesAndWaitsForNoAnswer) {
  MineLayout layout({100, 3});
  for (int x = 0; x < 100; x += 2) layout.set({x, 0}, true);
  game::Game game = start(layout);
  auto* postgres = dynamic_cast<postgres::PostgresDatabase*>(&database);
  const auto round_trips = [&] { return postgres != nullptr ? postgres->pipeline().round_trips() : 0; };
  for (const int x : {1, 3, 99, 5}) {
    database.transaction([&] {
      const std::uint64_t before = round_trips();
      play(game, {.time = day(1), .commands = {{game::Action::reveal, 1, {x, 0}}}});
      EXPECT_EQ(round_trips(), before);
    });
  }
  const auto sum = [&](const char* sql) { return database.value<std::int64_t>(sql).value(); };
  EXPECT_EQ(sum("SELECT bytes FROM games"),
            new_game_bytes(layout.size()) +
                sum("SELECT CAST(sum(32 + length(cells) + length(owners) + length(sectors)) AS BIGINT) FROM chunks") +
                sum("SELECT CAST(sum(24 + length(commands) + length(seqs)) AS BIGINT) FROM steps"));
}

TEST_F(Records, AGameLoadedAfterACrashKnowsTheMoveNumbersThatOnlyItsLogHolds) {
  MineLayout layout({9, 3});
  for (int x = 0; x < 9; x += 2) layout.set({x, 0}, true);
  game::Game game = start(layout);
  play(game, {.time = day(1), .commands = {{game::Action::reveal, 1, {1, 0}}}});
  const game::Step step{.time = day(1), .commands = {{game::Action::reveal, 1, {3, 0}}}};
  core::Seqs movers;
  movers.raise(1, 7);
  log_step(database, game_key(room, id), step, game.advance(step).status, movers);
  const core::Seqs seqs = load_game(database, game_key(room, id))->dirty.seqs;
  EXPECT_EQ(std::map(seqs.begin(), seqs.end()), (std::map<PlayerId, std::int64_t>{{1, 7}}));
}

TEST_F(Records, ALoadedGameEqualsTheOneThatWasPlayed) {
  std::mt19937 random(7);
  for (int round = 0; round < 25; ++round) {
    const MineLayout layout = testing::random_layout(random, 140, 30);
    game::Game game = start(layout);
    for (int turn = 0; turn < 30 && !is_over(game.view().status().phase); ++turn) {
      const game::Command command{static_cast<game::Action>(random() % 5), static_cast<PlayerId>(1 + turn % 2),
                                  testing::random_tile(random, layout.size())};
      play(game, {day(1) + turn * 1s, {command}, 3s});
    }
    expect_same_game(reload().view(), game.view());
  }
}

TEST_F(Records, AGameStoppedInMidFloodEndsAsItsReplayDoes) {
  MineLayout layout({1500, 1500});
  layout.set({0, 0}, true);
  game::Game game = start(layout);
  play(game, {day(1), {{game::Action::reveal, 1, {750, 750}}}});
  EXPECT_FALSE(load_replay(database, game_key(room, id), 100));

  game = reload();
  ASSERT_TRUE(game.flooding());
  play(game, {day(2), {{game::Action::reveal, 2, {1400, 1400}}}});
  while (game.flooding()) play(game, {day(3)});

  const auto replay = load_replay(database, game_key(room, id), 100);
  ASSERT_TRUE(replay);
  EXPECT_TRUE(replay->outcome == (game::Outcome{true, 48h, 1500 * 1500 - 1, 0}));
  game::Game again(replay->rules, replay->layout);
  for (const game::Step& step : replay->steps) again.advance(step);
  expect_same_game(again.view(), game.view());
  EXPECT_THROW(load_replay(database, game_key(room, id), 1), core::StoreError);
}

TEST_F(Records, ImpossibleDataIsReportedAsDamage) {
  const TileRect rect{0, 0, 2, 1};
  EXPECT_THROW(core::unpack_tiles(core::Blob{0x0F}, {}, rect), core::Damaged);
  EXPECT_THROW(core::unpack_tiles(core::Blob{0x0A}, {}, rect), core::Damaged);
  EXPECT_THROW(core::unpack_tiles(core::Blob{0, 0}, {}, rect), core::Damaged);
  EXPECT_THROW(core::unpack_floods(core::pack_floods({{1, {{1, 0}}}}), {64, 64}), core::Damaged);
  EXPECT_THROW(core::unpack_commands(core::pack_commands({{.tile = {9, 0}}}), {9, 9}), core::Damaged);
  EXPECT_THROW(core::unpack_seqs(core::Blob(11, 0)), core::Damaged);
  core::Seqs too_high;
  too_high.raise(1, std::int64_t{1} << 53);
  EXPECT_THROW(core::unpack_seqs(core::pack_seqs(too_high)), core::Damaged);
  for (const char* text : {"lives=-1", "no_guess=2", "lives=1 colour=1"}) {
    Rules rules;
    EXPECT_THROW(core::unpack_rules(text, rules), core::Damaged);
  }
  start(MineLayout::from_rows({"*."}));
  database.run("UPDATE layouts SET bitmap = ?", core::Blob{0});
  EXPECT_THROW(reload(), core::Damaged);
}

TEST_F(Records, EarlierGamesExpireByCountAndAgeButNeverTheCurrentOne) {
  for (int number = 1; number <= 5; ++number) {
    game::Game game = start(MineLayout::from_rows({".*"}), day(number));
    play(game, {day(number), {{game::Action::reveal, 1, {0, 0}}}});
  }
  expire_games(database, day(0), 3);
  EXPECT_EQ(games_left(), "2,3,4,5");
  expire_games(database, day(4), 3);
  EXPECT_EQ(games_left(), "3,4,5");
  expire_games(database, day(999), 0);
  EXPECT_EQ(games_left(), "5");

  EXPECT_TRUE(delete_room(database, "room"));
  EXPECT_EQ(games_left(), "");
  EXPECT_EQ(database.value<int>("SELECT count(*) FROM (SELECT game FROM chunks UNION SELECT game FROM steps "
                                "UNION SELECT game FROM layouts UNION SELECT game FROM scores) AS left_over"),
            0);
}

TEST_F(Records, AGameThatWasPlayedForLongIsNotPushedOutByMoreStepsNorByAge) {
  game::Game long_played = start(MineLayout::from_rows({".*.*."}));
  play(long_played, {day(1), {{game::Action::reveal, 1, {0, 0}}}});
  play(long_played, {day(1) + 5min, {{game::Action::reveal, 1, {2, 0}}}});
  for (int count = 0; count < 30; ++count) {
    game::Game junk = start(MineLayout::from_rows({".*."}), day(2));
    play(junk, {day(2), {{game::Action::reveal, 2, {0, 0}}}});
    for (const auto action : {game::Action::flag, game::Action::unflag}) play(junk, {day(2), {{action, 2, {1, 0}}}});
  }
  start(MineLayout::from_rows({".*."}), day(3));
  expire_games(database, day(999), 0);
  EXPECT_EQ(games_left(), "1,2,3,4,5,6,7,8,9,31,32");
  EXPECT_TRUE(resume_game(database, room, 1, day(999)));
  EXPECT_FALSE(resume_game(database, room, 10, day(999)));
}

TEST_F(Records, AbsentPlayersAreForgottenUnlessSomethingHangsOnThem) {
  for (const char* name : {"scorer", "banned", "owner", "passer-by"})
    insert_player(database, room, {.name = name}, "", day(1));
  game::Game game = start(MineLayout::from_rows({".*."}));
  play(game, {day(1), {{game::Action::reveal, 1, {0, 0}}}});
  save_restriction(database, room, {.target = {2}});
  save_room_owner(database, room, 3);
  EXPECT_FALSE(expire_players(database, {.idle_players = day(1)}));
  EXPECT_TRUE(expire_players(database, {.idle_players = day(2)}));
  EXPECT_EQ(database.value<int>("SELECT count(*) FROM players"), 3);
  EXPECT_FALSE(load_player(database, room, 4));
  EXPECT_EQ(insert_player(database, room, {}, "next", day(2)), 5U);
}

TEST_F(Records, OnlyTheFastestTimesOfEachTeamSizeAreKept) {
  for (const int seconds : {9, 3, 7, 1, 8, 5, 2}) offer_best_time(database, "expert", 2, {seconds * 1s, seconds, ""});
  offer_best_time(database, "expert", 3, {99s, 99, ""});
  std::vector<GameKey> games;
  for (const BestTimeRecord& time : load_best_times(database, "expert", 2)) games.push_back(time.game);
  EXPECT_EQ(games, (std::vector<GameKey>{1, 2, 3, 5, 7}));
  EXPECT_EQ(load_best_times(database, "expert", 3).size(), 1U);
}

TEST(Schema2, SetsAsideReplacedGamesAndSparesThoseSeenSinceABan) {
  SqliteDatabase database(":memory:", SqliteDatabase::Access::write);
  migrate(database, migrations().first(1));
  database.run_script(
      "INSERT INTO rooms VALUES (1, 'den', '', 1, 1, 0, 1, (1 << 32) + 3, 4, 0);"
      "INSERT INTO games (key, width, height, mines, lives, no_guess, given_layout, asked_by, phase, replaced_at) "
      "VALUES "
      "((1 << 32) + 1, 9, 9, 10, 3, 1, 0, 1, 2, 5), ((1 << 32) + 2, 9, 9, 10, 3, 1, 0, 1, 3, 6), "
      "((1 << 32) + 3, 9, 9, 10, 3, 1, 0, 1, 2, NULL);"
      "INSERT INTO players VALUES (1, 1, 'a', 'Owner', 'home', 1), (1, 2, 'b', 'Spare', 'away', 1), "
      "(1, 3, 'c', 'Banned', 'away', 5), (1, 4, 'd', 'Housemate', 'away', 9);"
      "INSERT INTO bans VALUES (1, 3, 'Banned', 'away')");
  migrate(database, migrations());
  const RoomRecord room = load_room(database, "den").value();
  EXPECT_EQ(room.last_game, 3U);
  ASSERT_EQ(room.set_aside.size(), 1U);
  EXPECT_EQ(room.set_aside[0].game, 1U);
  EXPECT_EQ(count_rooms_created_from(database, "home"), 1);
  ASSERT_EQ(room.restrictions.size(), 1U);
  EXPECT_EQ(room.restrictions[0].target.id, 3U);
  EXPECT_EQ(room.restrictions[0].target.address, "away");
  EXPECT_EQ(room.restrictions[0].spared, std::vector<PlayerId>{4});
}

TEST(Schema2, KeepsTimesWithMineHitsButListsThemOnlyUntilThereIsACleanOne) {
  SqliteDatabase database(":memory:", SqliteDatabase::Access::write);
  migrate(database, migrations().first(1));
  database.run_script(
      "INSERT INTO games (key, width, height, mines, lives, no_guess, given_layout, asked_by, phase, mines_hit) "
      "VALUES (1, 9, 9, 10, 0, 1, 0, 1, 3, 7), (2, 9, 9, 10, 0, 1, 0, 1, 3, 7), (3, 9, 9, 10, 3, 1, 0, 1, 3, 0);"
      "INSERT INTO best_times VALUES ('beginner', 1, 18, 1, ''), ('beginner', 2, 18, 2, ''), "
      "('beginner', 2, 9000, 3, ''), ('beginner', 2, 9500, 4, 'its game is gone')");
  migrate(database, migrations());
  EXPECT_EQ(load_best_times(database, "beginner", 1).at(0).game, 1);
  EXPECT_EQ(load_best_times(database, "beginner", 2).size(), 2U);

  for (int game = 10; game < 20; ++game) offer_best_time(database, "beginner", 1, {game * 1s, game, ""});
  EXPECT_EQ(load_best_times(database, "beginner", 1).size(), 5U);
  EXPECT_EQ(load_best_times(database, "beginner", 1).at(0).game, 10);
  EXPECT_EQ(database.value<int>("SELECT count(*) FROM best_times WHERE game < 10"), 4);
}

}  // namespace
}  // namespace isosweep::store
