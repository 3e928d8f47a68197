#include <gtest/gtest.h>

#include <random>

#include "client/history/history_store.hpp"
#include "client/history/statistics.hpp"
#include "client/storage/memory_storage.hpp"
#include "common/text/files/read_file.hpp"

namespace isosweep::history {
namespace {

std::string version_1() { return read_file("client/history/version1.txt", 1000).bytes; }

GameRecord beginner_win(std::int64_t id, std::int64_t ms) {
  return {.id = id, .won = true, .size = {9, 9}, .mines = 10, .standard = true, .elapsed_ms = ms, .ranked = true};
}

TEST(HistoryText, ReadsVersion1) {
  const History history = read_history(version_1());
  ASSERT_EQ(history.games.size(), 4U);
  EXPECT_EQ(history.games[0], (GameRecord{11, 1798200000, true, {9, 9}, 10, true, 12500, 15, 20, 1, true, 0}));
  EXPECT_EQ(history.games[0].bbbv_per_second(), 1.2);
  EXPECT_EQ(history.games[0].efficiency(), 0.75);
  EXPECT_EQ(history.games[2].preset(), "expert");
  EXPECT_EQ(history.games[2].efficiency(), std::nullopt);
  EXPECT_EQ(history.damaged_line, 0);
  EXPECT_EQ(read_history(write_history(history.games)).games, history.games);
}

TEST(HistoryText, ReadsVersion2) {
  const std::string text = read_file("client/history/version2.txt", 1000).bytes;
  const Games games = read_history(text).games;
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(std::tuple(games[1].revealed, games[1].abandoned), std::tuple(40, true));
}

TEST(HistoryText, ReadsAndWritesVersion3) {
  const std::string text = read_file("client/history/version3.txt", 1000).bytes;
  const Games games = read_history(text).games;
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(write_history(games), text);
  // The first day's board was won a day late.
  EXPECT_EQ(daily_streak(games, 20261225).days, 1);
}

TEST(HistoryText, AnEditedFileReadsLikeACleanOne) {
  std::string edited = "\xEF\xBB\xBF";
  for (const char byte : version_1())
    edited += byte == '\n' ? " \r\n\r\n" : byte == ' ' ? "\t " : byte == 'g' ? "G" : std::string(1, byte);
  const History history = read_history(edited);
  EXPECT_EQ(history.games, read_history(version_1()).games);
  EXPECT_EQ(history.damaged_line, 0);
}

TEST(HistoryText, OneChangedByteCostsAtMostTwoGamesAndWhatIsLeftIsStable) {
  std::mt19937 random(1);
  const std::string clean = version_1();
  for (int round = 0; round < 2000; ++round) {
    std::string text = clean;
    text[20 + random() % (text.size() - 20)] = static_cast<char>(random());
    const Games games = read_history(text).games;
    EXPECT_GE(games.size(), 2U) << text;
    EXPECT_EQ(read_history(write_history(games)).games, games) << text;
  }
}

TEST(HistoryStatistics, CountStreaksAndRankTimes) {
  const Games games = read_history(version_1()).games;
  const Statistics totals = statistics_of(games);
  EXPECT_EQ(std::tuple(totals.games, totals.wins, totals.streak, totals.longest_streak), std::tuple(4, 3, 1, 2));
  EXPECT_EQ(best_times(games, "beginner"), (Games{games[1], games[0]}));
  EXPECT_EQ(games_on(games, ""), Games{games[3]});
}

TEST(HistoryStore, APersonalBestBeatsEveryEarlierTimeAndAGameEntersOnce) {
  storage::MemoryStorage storage;
  EXPECT_TRUE(enter_game(storage, beginner_win(1, 9000)).personal_best);
  EXPECT_FALSE(enter_game(storage, beginner_win(2, 9000)).personal_best);
  GameRecord helped = beginner_win(3, 1000);
  helped.ranked = false;
  EXPECT_FALSE(enter_game(storage, helped).personal_best);
  for (int told = 0; told < 2; ++told) {
    const Entered entered = enter_game(storage, beginner_win(4, 8999));
    EXPECT_TRUE(entered.personal_best);
    EXPECT_EQ(entered.previous_best_ms, 9000);
  }
  EXPECT_EQ(load_history(storage).games.size(), 4U);
}

TEST(HistoryStore, AnAbandonedGameCountsOnceUntilItIsResumed) {
  storage::MemoryStorage storage;
  const auto totals = [&] {
    const Statistics counted = statistics_of(load_history(storage).games);
    return std::pair(counted.games, counted.wins);
  };
  EXPECT_FALSE(abandon_game(storage, 1, {}));
  note_unfinished(storage, {.id = 1});
  EXPECT_EQ(totals(), std::pair(0, 0));
  EXPECT_TRUE(abandon_game(storage, 1, {.revealed = 40}));
  EXPECT_FALSE(abandon_game(storage, 1, {.revealed = 40}));
  EXPECT_EQ(totals(), std::pair(1, 0));
  note_unfinished(storage, {.id = 1});
  EXPECT_EQ(totals(), std::pair(0, 0));
  EXPECT_TRUE(abandon_game(storage, 1, {.revealed = 50}));
  // The team resumed and won it while the player was away.
  enter_game(storage, beginner_win(1, 9000));
  EXPECT_EQ(totals(), std::pair(1, 1));
}

TEST(HistoryStore, AnAbandonedDailyBoardIsATry) {
  storage::MemoryStorage storage;
  note_unfinished(storage, {.id = 1, .daily_date = 2027'01'15});
  abandon_game(storage, 1, {});
  EXPECT_EQ(enter_game(storage, {.id = 2, .won = true, .daily_date = 2027'01'15}).daily_try, 2);
}

TEST(HistoryStore, KnowsOnlyTheLatestUnfinishedGamesAndNoneOnceCleared) {
  storage::MemoryStorage storage;
  Games unfinished;
  while (unfinished.size() < max_unfinished_games) unfinished.push_back({.id = std::ssize(unfinished)});
  storage.write(unfinished_file, write_history(unfinished));
  note_unfinished(storage, {.id = 9999});
  enter_game(storage, {.id = 1});
  EXPECT_EQ(std::tuple(knows_game(storage, 0), knows_game(storage, 1), knows_game(storage, 9999)),
            std::tuple(false, true, true));
  clear_history(storage);
  EXPECT_FALSE(knows_game(storage, 1) || knows_game(storage, 9999));
}

TEST(HistoryStore, KeepsLevelsAndModesApart) {
  storage::MemoryStorage storage;
  enter_game(storage, beginner_win(1, 5000));
  GameRecord hard = beginner_win(2, 9000);
  hard.logic = Logic::hard;
  EXPECT_TRUE(enter_game(storage, hard).personal_best);
  const GameRecord race{.id = 3, .size = {9, 9}, .mines = 10, .standard = true, .mode = Mode::race, .place = 2};
  enter_game(storage, race);
  enter_game(storage, {.id = 4});
  enter_game(storage, {.id = 5, .daily_date = 2027'01'15});
  const Games games = load_history(storage).games;
  EXPECT_EQ(games_on(games, "race"), Games{race});
  std::string categories;
  for (const GameRecord& game : one_of_each_category(games)) categories += game.category() + ',';
  EXPECT_EQ(categories, "beginner,beginner-hard,daily,race,,");
}

TEST(Daily, DatesChangeAtMidnightUtc) {
  EXPECT_EQ(date_of(std::chrono::sys_seconds(std::chrono::seconds(1'798'761'599))), 2026'12'31);
  EXPECT_EQ(date_text(date_of(std::chrono::sys_seconds(std::chrono::seconds(1'798'761'600)))), "2027-01-01");
}

TEST(Daily, AStreakRunsOverMonthsAndLastsUntilADayIsMissed) {
  Games games;
  for (const int date :
       {2027'12'30, 2027'12'31, 2028'01'01, 2028'01'01, 2028'01'02, 2028'02'28, 2028'02'29, 2028'03'01})
    games.push_back({.id = std::ssize(games), .won = true, .daily_date = date});
  games.push_back({.id = 8, .won = false, .daily_date = 2028'03'02});
  const auto on = [&](int date) {
    const DailyStreak streak = daily_streak(games, date);
    return std::tuple(streak.days, streak.longest, streak.won);
  };
  EXPECT_EQ(on(2028'03'01), std::tuple(3, 4, true));
  EXPECT_EQ(on(2028'03'02), std::tuple(3, 4, false));
  EXPECT_EQ(on(2028'03'03), std::tuple(0, 4, false));
  EXPECT_EQ(latest_streak_ids(games), (std::vector<std::int64_t>{7, 6, 5}));
}

TEST(Daily, AStreakOutlastsAFullHistoryAndTriesAreCounted) {
  storage::MemoryStorage storage;
  Games games{{.id = 0, .won = true, .daily_date = 2027'01'14}};
  while (games.size() < max_games) games.push_back({.id = std::ssize(games)});
  storage.write(history_file, write_history(games));
  EXPECT_EQ(enter_game(storage, {.id = 9998, .daily_date = 2027'01'15}).daily_try, 1);
  const Entered second = enter_game(storage, {.id = 9999, .won = true, .daily_date = 2027'01'15});
  EXPECT_EQ(std::tuple(second.daily_try, second.streak.days), std::tuple(2, 2));
}

TEST(HistoryStore, TheOldestGameThatIsNoBestTimeGoesWithItsReplay) {
  storage::MemoryStorage storage;
  Games games{beginner_win(0, 5000)};
  while (games.size() < max_games) games.push_back({.id = std::ssize(games)});
  storage.write(history_file, write_history(games));
  attach_replay(storage, 1, 5, "replay", 100);
  EXPECT_TRUE(storage.contains("1.isoreplay"));
  enter_game(storage, {.id = 9999});
  games = load_history(storage).games;
  ASSERT_EQ(games.size(), max_games);
  EXPECT_EQ(std::tuple(games[0].id, games[1].id, games.back().id), std::tuple(0, 2, 9999));
  EXPECT_FALSE(storage.contains("1.isoreplay"));
}

TEST(HistoryStore, ReplaysKeepWithinTheirRoom) {
  storage::MemoryStorage storage;
  for (int id = 0; id < 7; ++id) {
    enter_game(storage, id == 0 ? beginner_win(0, 5000) : GameRecord{.id = id});
    attach_replay(storage, id, 5, std::string(id < 6 ? 25 : 26, 'x'), 100);
  }
  std::vector<std::int64_t> kept;
  for (const GameRecord& game : load_history(storage).games) {
    EXPECT_EQ(storage.contains(replay_file_of(game)), game.replay_bytes > 0);
    if (game.replay_bytes > 0) kept.push_back(game.id);
  }
  EXPECT_EQ(kept, (std::vector<std::int64_t>{0, 3, 4, 5}));
  clear_history(storage);
  EXPECT_TRUE(storage.list().empty());
}

TEST(HistoryStore, LosesNothingOfADamagedOrALaterFile) {
  storage::MemoryStorage storage;
  const std::string damaged = version_1() + "game 15 yesterday\n";
  storage.write(history_file, damaged);
  EXPECT_EQ(load_history(storage).damaged_line, 7);
  enter_game(storage, {.id = 16});
  EXPECT_EQ(load_history(storage).games.size(), 5U);
  EXPECT_EQ(storage.read(damaged_history_file, 1000), damaged);

  storage.write(history_file, "isosweep-history 4\n");
  EXPECT_THROW(enter_game(storage, {.id = 17}), LaterVersion);
  EXPECT_EQ(storage.read(history_file, 1000), "isosweep-history 4\n");
}

}  // namespace
}  // namespace isosweep::history
