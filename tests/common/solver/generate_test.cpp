#include "common/generator/generate.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "common/generator/random_stream.hpp"
#include "tests/common/solver/samples.hpp"

namespace isosweep::solver {
namespace {

using namespace isosweep::testing;

std::string refusal_of(const BoardRequest& request, const GenerationControl& control = {}) {
  const auto result = generate(request, control);
  const auto* failure = std::get_if<GenerationFailure>(&result);
  return failure != nullptr ? failure->message : "a board";
}

TEST(Generate, StartIsSafeAndAZeroWheneverThereIsRoom) {
  const BoardSize size{9, 9};
  for (const int mines : {0, 10, 72, 73, 75, 76, 77, 78, 80}) {
    for_each_tile(size.rect(), [&](TilePos start) {
      const MineLayout layout = generated(size, mines, start, false, mines);
      const bool room = mines <= 81 - intersection(rect_of(start).grown(1), size.rect()).area();
      EXPECT_EQ(layout.mines(), mines);
      EXPECT_FALSE(layout.is_mine(start));
      EXPECT_EQ(layout.adjacent_mines(start) == 0, room) << mines;
    });
  }
}

TEST(Generate, MakesEveryLayoutEquallyOften) {
  constexpr int boards = 15'000;
  for (const int mines : {2, 4}) {  // six free tiles give 15 layouts either way
    std::map<std::string, int> seen;
    for (int seed = 0; seed < boards; ++seed) ++seen[generated({8, 1}, mines, {0, 0}, false, seed).rows()[0]];
    ASSERT_EQ(seen.size(), 15U);
    double chi_squared = 0;
    for (const auto& [row, count] : seen) chi_squared += (count - 1000.0) * (count - 1000.0) / 1000;
    EXPECT_LT(chi_squared, 36.1);  // exceeded by chance once in 1,000, with 14 degrees of freedom
  }
}

TEST(Generate, ASeedReproducesABoard) {
  for (const bool no_guess : {false, true}) {
    EXPECT_EQ(generated({30, 16}, 170, {3, 3}, no_guess, 7), generated({30, 16}, 170, {3, 3}, no_guess, 7));
    EXPECT_NE(generated({30, 16}, 170, {3, 3}, no_guess, 7), generated({30, 16}, 170, {3, 3}, no_guess, 8));
  }
  EXPECT_NE(random_seed(), random_seed());
}

// RFC 8439, appendix A.1, vectors 1 and 2.
TEST(RandomStream, IsChaCha20sKeyStream) {
  RandomStream stream(Seed{});
  std::array<std::uint32_t, 32> words{};
  for (std::uint32_t& word : words) word = stream.next();
  EXPECT_EQ(words[0], 0xade0b876U);
  EXPECT_EQ(words[15], 0x8665eeb2U);
  EXPECT_EQ(words[16], 0xbee7079fU);
  EXPECT_EQ(words[31], 0x6f4d794bU);
}

TEST(Generate, DrawsFromTheChaCha20KeyStream) {
  // With a zero key the stream starts 76 b8 e0 ad a0 f1 3d 90: 0xade0b876 and 0x903df1a0 of 2^32 are tiles 67 and 56.
  const MineLayout layout = generated({100, 1}, 2, {0, 0}, false, 0);
  EXPECT_TRUE(layout.is_mine({67, 0}));
  EXPECT_TRUE(layout.is_mine({56, 0}));
}

TEST(Generate, RefusesWithTheCause) {
  EXPECT_EQ(refusal_of({{9, 9}, 99}), "A 9x9 board holds at most 80 mines; you asked for 99.");
  EXPECT_EQ(refusal_of({{9, 9}, 10, {9, 0}}), "The start 9,0 is not on a 9x9 board; coordinates begin at 0.");
  EXPECT_EQ(refusal_of({{9, 9}, 73, {4, 4}, true}),
            "A no-guess board opens on a 0, so from this start a 9x9 board holds at most 72 mines; you asked for 73.");
  EXPECT_TRUE(refusal_of({{20, 2}, 5, {0, 0}, true}).starts_with("On a board two tiles across"));
}

TEST(Generate, ReportsRisingProgress) {
  std::vector<int> reports;
  const GenerationControl control{.progress = [&](int percent) { reports.push_back(percent); }};
  EXPECT_EQ(refusal_of({{600, 600}, 72'000, {0, 0}, true}, control), "a board");
  ASSERT_GT(reports.size(), 10U);
  EXPECT_EQ(std::adjacent_find(reports.begin(), reports.end(), std::greater_equal<>()), reports.end());
  EXPECT_GT(reports.back(), 80);
  EXPECT_LE(reports.back(), 100);
}

TEST(Generate, StopsSoonAfterItIsCancelled) {
  bool cancelled = false;
  int last = 0;
  const auto cancel_at_ten = [&](int percent) {
    last = percent;
    if (percent >= 10) cancelled = true;
  };
  EXPECT_EQ(refusal_of({{1000, 1000}, 200'000, {0, 0}, true},
                       {.cancelled = [&] { return cancelled; }, .progress = cancel_at_ten}),
            "Making the board was cancelled.");
  EXPECT_LT(last, 15);
}

TEST(Generate, KeepsItsDeadline) {
  EXPECT_EQ(refusal_of({{1000, 1000}, 200'000, {0, 0}, true}, {.deadline = std::chrono::steady_clock::now()}),
            "Making the board took too long; ask for a smaller one, or for fewer mines.");
}

}  // namespace
}  // namespace isosweep::solver
