#include <gtest/gtest.h>

#include <cstdlib>

#include "common/board/presets.hpp"
#include "common/generator/daily.hpp"
#include "common/generator/hard_moment.hpp"
#include "common/generator/uniform.hpp"
#include "tests/common/solver/checker.hpp"
#include "tests/common/solver/samples.hpp"

namespace isosweep::solver {
namespace {

using namespace isosweep::testing;

MineLayout board_for(const BoardRequest& request) {
  auto result = generate(request, {});
  if (const auto* failure = std::get_if<GenerationFailure>(&result)) throw std::runtime_error(failure->message);
  return std::get<MineLayout>(std::move(result));
}

// FNV-1a of the rows as the command-line tool prints them.
std::uint64_t fingerprint(const BoardRequest& request) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const std::string& row : board_for(request).rows()) {
    for (const char symbol : row + '\n') hash = (hash ^ static_cast<unsigned char>(symbol)) * 0x100000001b3;
  }
  return hash;
}

void expect_its_level(const BoardRequest& request) {
  const MineLayout layout = board_for(request);
  SCOPED_TRACE(::testing::PrintToString(layout.rows()));
  const Grade grade = grade_board(layout.rows(), request.start.x, request.start.y);
  EXPECT_EQ(layout.mines(), request.mines);
  EXPECT_TRUE(grade.cleared);
  EXPECT_FALSE(request.logic == Logic::easy && grade.needed_pairs);
  if (request.logic == Logic::hard) {
    EXPECT_GE(grade.hard_moments, request.size.tiles() < 480 ? 1 : 3);
  } else {
    EXPECT_EQ(grade.hard_moments, 0);
  }
}

TEST(Checker, TellsTheLevelsApart) {
  EXPECT_FALSE(grade_board({"...", "...", "***"}, 1, 0).needed_pairs);
  EXPECT_TRUE(grade_board({"...", "...", "*.*"}, 1, 0).needed_pairs);
  EXPECT_FALSE(grade_board({"...", "..*"}, 0, 0).cleared);
}

TEST(Logic, MomentsOfUniformBoardsAreCountedAsTheCheckerCountsThem) {
  int with_moments = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const MineLayout layout = generated({16, 16}, 42, {8, 8}, false, seed);
    const auto moments = count_hard_moments(layout, start_clearing(layout.size(), 42, {8, 8}));
    if (!moments) continue;
    const Grade grade = grade_board(layout.rows(), 8, 8);
    ASSERT_TRUE(grade.cleared);
    ASSERT_EQ(*moments, grade.hard_moments);
    with_moments += *moments > 0 ? 1 : 0;
  }
  EXPECT_GT(with_moments, 0);
}

// ISOSWEEP_GRADED_BOARDS=1000 makes it the full run.
TEST(Logic, BoardsHaveTheLevelThatWasAskedFor) {
  const char* setting = std::getenv("ISOSWEEP_GRADED_BOARDS");
  const int boards = setting != nullptr ? std::stoi(setting) : 24;
  std::mt19937 random(15);
  for (const Logic logic : {Logic::easy, Logic::normal, Logic::hard}) {
    for (int board = 0; board < boards; ++board) {
      BoardSize size = presets[board % 4].size;
      int mines = presets[board % 4].mines;
      if (board % 4 == 3) {
        const int longest = board % 20 == 19 ? 100 : 30;
        size = {between(random, 8, longest), between(random, 8, longest)};
        mines = size.tiles() * between(random, 12, 30) / 100;
      }
      const TilePos start{between(random, 0, size.width - 1), between(random, 0, size.height - 1)};
      expect_its_level({size, mines, start, true, seed_from_number(board), logic});
    }
  }
}

TEST(Logic, TheLargestHardBoardAndThinEasyOnesWork) {
  expect_its_level({{100, 100}, 2000, {50, 50}, true, seed_from_number(1), Logic::hard});
  for (const int height : {1, 2, 3})
    expect_its_level({{40, height}, 12, {20, 0}, true, seed_from_number(1), Logic::easy});
}

TEST(Logic, NormalGivesTheBoardsOfTheFirstRelease) {
  EXPECT_EQ(fingerprint({{30, 16}, 99, {4, 4}, true, seed_from_number(1)}), 0x8833a29644e73741U);
  EXPECT_EQ(fingerprint({{9, 9}, 35, {4, 4}, true, seed_from_number(1)}), 0x7bba9c6e11d9258dU);
  EXPECT_EQ(fingerprint({{200, 200}, 16'000, {4, 4}, true, seed_from_number(1)}), 0xb970f6b44dd0bc45U);
}

TEST(Logic, ALevelThatCannotBeHadIsRefusedWithTheReason) {
  const std::vector<std::pair<BoardRequest, std::string>> cases{
      {{{101, 100}, 2000, {}, true, {}, Logic::hard}, "at most 10,000 tiles, and 101x100 has 10100"},
      {{{50, 2}, 20, {}, true, {}, Logic::hard}, "one or two tiles across"},
      {{{9, 9}, 10, {}, false, {}, Logic::easy}, "Only a no-guess board has a level"},
      {{{100, 100}, 1, {}, true, {}, Logic::hard}, "needs hard logic; ask for more mines"},
      {{{9, 9}, 80, {}, true, {}, Logic::hard}, "needs hard logic; ask for fewer mines"},
      {{{3, 3}, 5, {}, true, {}, Logic::hard}, "needs hard logic; ask for a larger board"},
  };
  for (const auto& [request, reason] : cases) {
    const std::string message = std::get<GenerationFailure>(generate(request, {})).message;
    EXPECT_NE(message.find(reason), std::string::npos) << message;
  }
  const BoardRequest expert{{30, 16}, 99, {}, true, {}, Logic::hard};
  EXPECT_NE(std::get<GenerationFailure>(generate(expert, {.deadline = {}})).message.find("too long"),
            std::string::npos);
}

TEST(Logic, HopelessBoardsAreKnownWithoutASearch) {
  EXPECT_EQ(logic_obstacle({16, 16}, 1, Logic::hard), LogicObstacle::too_few_mines);
  EXPECT_EQ(logic_obstacle({16, 16}, 0, Logic::hard), LogicObstacle::too_few_mines);
  EXPECT_EQ(logic_obstacle({30, 16}, 10, Logic::hard), LogicObstacle::too_few_mines);
  EXPECT_EQ(logic_obstacle({5, 5}, 8, Logic::hard), LogicObstacle::too_small);
  EXPECT_EQ(logic_obstacle({250, 4}, 200, Logic::hard), LogicObstacle::too_narrow);
  EXPECT_EQ(logic_obstacle({101, 100}, 2000, Logic::hard), LogicObstacle::too_large);
  EXPECT_EQ(logic_obstacle({30, 3}, 10, Logic::normal), LogicObstacle::too_narrow);
  EXPECT_EQ(logic_obstacle({30, 16}, 240, Logic::easy), LogicObstacle::too_many_mines);
  EXPECT_FALSE(logic_obstacle({1, 1}, 0, Logic::normal));
  for (const Preset& preset : presets) {
    EXPECT_EQ(!logic_obstacle(preset.size, preset.mines, Logic::hard), preset.size.tiles() <= max_hard_tiles);
  }
  EXPECT_EQ(logic_problem({16, 16}, 1, Logic::hard),
            "A hard 16x16 board cannot be made with 1 mine. Ask for at least 8 mines, or for normal logic.");
}

TEST(Logic, BoardsAtTheLimitsAreMade) {
  std::mt19937 random(20);
  for (const BoardSize size :
       {BoardSize{6, 6}, {10, 4}, {16, 16}, {119, 4}, {30, 16}, {80, 6}, {1666, 6}, {100, 100}}) {
    for (const auto& [logic, mines] : {std::pair(Logic::hard, fewest_hard_mines(size)),
                                       {Logic::hard, most_no_guess_mines(size)},
                                       {Logic::easy, most_no_guess_mines(size)}}) {
      ASSERT_FALSE(logic_obstacle(size, mines, logic));
      const TilePos start{between(random, 0, size.width - 1), between(random, 0, size.height - 1)};
      const auto made = generate({size, mines, start, true, seed_from_number(0), logic}, {});
      if (const auto* failure = std::get_if<GenerationFailure>(&made)) ADD_FAILURE() << failure->message;
    }
  }
}

// A failure here means that the generator has changed boards which people share. Keep the old way for daily boards.
TEST(Daily, BoardsNeverChange) {
  const std::vector<std::pair<std::string, std::uint64_t>> pinned{
      {"2027-01-11", 0x5e2cd929fe654add}, {"2027-01-12", 0x690f9a8f22cbc395}, {"2027-01-13", 0xcf9ae94043118d9d},
      {"2027-01-14", 0xbb822970e6d74c55}, {"2027-01-15", 0x91d84a020c69cd55}, {"2027-01-16", 0x2d6864d910bd8991},
      {"2027-01-17", 0x801847134b249189}, {"2028-02-29", 0xbd98ce3f900a541d}, {"2038-01-23", 0x7a86aeccc52bf659},
      {"2100-12-31", 0x56a212136b9e2395},
  };
  for (const auto& [date, expected] : pinned)
    EXPECT_EQ(fingerprint(daily_request(parse_date(date).value())), expected) << date;
}

TEST(Daily, GetsHarderFromMondayToSunday) {
  const auto monday = parse_date("2027-01-11").value();
  for (int day = 0; day < 7; ++day) {
    const BoardRequest request = daily_request(monday + std::chrono::days(day));
    expect_its_level(request);
    EXPECT_NE(request.seed, daily_request(monday + std::chrono::days(day + 7)).seed);
    if (day == 0) continue;
    const BoardRequest before = daily_request(monday + std::chrono::days(day - 1));
    EXPECT_TRUE(request.logic >= before.logic && request.mines > before.mines) << day;
  }
}

TEST(Daily, TakesOnlyRealDates) {
  EXPECT_EQ(parse_date("1970-01-02"), std::chrono::sys_days(std::chrono::days(1)));
  EXPECT_TRUE(parse_date("2028-02-29"));
  for (const char* text : {"", "2027-02-29", "2027-13-01", "2027-00-10", "1969-12-31", "15/01/2027", "2027-1-15"}) {
    EXPECT_FALSE(parse_date(text)) << text;
  }
}

}  // namespace
}  // namespace isosweep::solver
