#include <gtest/gtest.h>

#include <random>
#include <regex>

#include "client/history/history_export.hpp"
#include "client/storage/memory_storage.hpp"
#include "common/formats/format_error.hpp"
#include "common/formats/replay_file.hpp"

namespace isosweep::history {
namespace {

GameRecord ended_at(std::int64_t time) { return {.id = time, .ended = time, .size = {9, 9}, .mines = 10}; }

Export sample_export() {
  const game::Replay replay = formats::load_replay("common/formats/version1.isoreplay");
  GameRecord game = ended_at(2);
  game.size = replay.rules.size;
  return {{ended_at(1), game, ended_at(3)}, {{2, formats::write_replay(replay)}}};
}

std::string refusal_of(const std::string& file) {
  try {
    read_export(file);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Export, CarriesGamesAndReplaysToAnotherStorageOnce) {
  const Export sample = sample_export();
  storage::MemoryStorage first;
  storage::MemoryStorage second;
  merge_games(first, sample.games, sample.replays, max_replays_bytes);
  merge_games(second, {ended_at(3), ended_at(4)}, {}, max_replays_bytes);
  const Export carried = read_export(write_export(load_export(first)));
  EXPECT_EQ(merge_games(second, carried.games, carried.replays, max_replays_bytes).size(), 2U);
  EXPECT_EQ(merge_games(second, carried.games, carried.replays, max_replays_bytes).size(), 0U);
  const Export merged = load_export(second);
  EXPECT_EQ(merged.replays, sample.replays);
  std::vector<std::int64_t> order;
  for (const GameRecord& game : merged.games) order.push_back(game.id);
  EXPECT_EQ(order, (std::vector<std::int64_t>{1, 2, 3, 4}));
}

TEST(Export, MergingInEitherOrderGivesTheSameHistory) {
  std::mt19937 chance(22);
  for (int round = 0; round < 50; ++round) {
    std::array<Games, 2> sides;
    for (int time = 1; time <= 20; ++time) {
      for (Games& side : sides) {
        if (chance() % 2 == 0) side.emplace_back(ended_at(time)).abandoned = chance() % 4 == 0;
      }
    }
    std::array<storage::MemoryStorage, 2> storages;
    for (const int side : {0, 1}) {
      merge_games(storages[0], sides.at(side), {}, 0);
      merge_games(storages[1], sides.at(1 - side), {}, 0);
    }
    EXPECT_EQ(load_history(storages[0]).games, load_history(storages[1]).games);
  }
}

TEST(Export, AFileAsPeopleSaveItReadsLikeACleanOne) {
  const std::string clean = write_export(sample_export());
  std::string saved = std::regex_replace(clean, std::regex("\n"), " \r\n\r\n");
  saved = std::regex_replace(std::regex_replace(saved, std::regex("replay"), "REPLAY"), std::regex("\nend"), "\nEnd");
  EXPECT_EQ(read_export("\xEF\xBB\xBF" + saved), read_export(clean));
}

TEST(Export, ADamagedOrForeignFileIsRefusedByName) {
  const std::string clean = write_export(sample_export());
  const auto with = [&](const char* part, const char* instead) {
    return refusal_of(std::regex_replace(clean, std::regex(part), instead));
  };
  for (const std::string& foreign : {std::string(), std::string("PK\3\4"), sample_export().replays.at(2)})
    EXPECT_EQ(refusal_of(foreign), "This is not an exported Isosweep history.");
  EXPECT_EQ(with("game 3 3", "game 3 three"), "Line 5 of this history makes no sense.");
  EXPECT_EQ(with("replay 2\niso", "replay 3\niso"), "The replay of game 3 is damaged. It fits no game in the list.");
  EXPECT_TRUE(with("\nend (won|lost) ", "\nend $1 9").starts_with("The replay of game 2 is damaged."));
  EXPECT_EQ(with("history 3", "history 4"), LaterVersion().what());
  for (std::size_t length = 0; length + 1 < clean.size(); ++length)
    EXPECT_NE(refusal_of(clean.substr(0, length)), "accepted") << length;
}

}  // namespace
}  // namespace isosweep::history
