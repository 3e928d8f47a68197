#include <gtest/gtest.h>

#include <set>

#include "common/board/board_limits.hpp"
#include "common/board/chunk.hpp"
#include "common/board/difficulty.hpp"
#include "tests/support/random_boards.hpp"

namespace isosweep {
namespace {

using testing::between;
using testing::random_layout;

Difficulty difficulty_by_clicking(const MineLayout& layout) {
  Difficulty result;
  std::set<TilePos> open;
  const auto is_zero = [&](TilePos tile) { return !layout.is_mine(tile) && layout.adjacent_mines(tile) == 0; };
  for_each_tile(layout.size().rect(), [&](TilePos start) {
    if (!is_zero(start) || !open.insert(start).second) return;
    ++result.openings;
    for (std::vector<TilePos> zeros{start}; !zeros.empty();) {
      const TilePos zero = zeros.back();
      zeros.pop_back();
      for_each_neighbour(layout.size(), zero, [&](TilePos tile) {
        if (open.insert(tile).second && is_zero(tile)) zeros.push_back(tile);
      });
    }
  });
  result.bbbv = result.openings + layout.size().tiles() - layout.mines() - static_cast<int>(open.size());
  return result;
}

TEST(MineLayout, CountsNeighboursAsALoopWould) {
  std::mt19937 random(2);
  for (int round = 0; round < 100; ++round) {
    const MineLayout layout = random_layout(random, 20, 100);
    const auto rows = layout.rows();
    for_each_tile(layout.size().rect(), [&](TilePos tile) {
      int mines = 0;
      for_each_neighbour(layout.size(), tile, [&](TilePos other) { mines += rows[other.y][other.x] == '*' ? 1 : 0; });
      ASSERT_EQ(layout.adjacent_mines(tile), mines);
    });
    EXPECT_EQ(MineLayout::from_rows(rows), layout);
    EXPECT_EQ(MineLayout::from_bitmap(layout.size(), layout.bitmap()), layout);
  }
}

TEST(MineLayout, IsTheSameFromItsBitmapInAnyPieces) {
  std::mt19937 random(3);
  for (int round = 0; round < 200; ++round) {
    const MineLayout layout = random_layout(random, round % 2 == 0 ? 12 : 150, 100);
    std::vector<std::uint8_t> bitmap = layout.bitmap();
    bitmap.back() |= static_cast<std::uint8_t>((1U << (7 - (layout.size().tiles() - 1) % 8)) - 1);
    MineLayout again(layout.size());
    for (std::size_t offset = 0; offset < bitmap.size();) {
      const std::size_t length = std::min<std::size_t>(1 + random() % 40, bitmap.size() - offset);
      again.add_bitmap_piece(offset, std::span(bitmap).subspan(offset, length));
      offset += length;
    }
    ASSERT_EQ(again, layout);
  }
}

TEST(BlockGrid, CountsPartBlocksAtTheEdges) {
  EXPECT_EQ(block_grid({16, 17}, 8), (TileRect{0, 0, 2, 3}));
  EXPECT_EQ(block_grid({1, 64}, 64), (TileRect{0, 0, 1, 1}));
}

TEST(MineLayout, ItsBitmapHasNoPaddingBetweenRows) {
  EXPECT_EQ(MineLayout::from_rows({"*..", ".*.", "..*"}).bitmap(),
            (std::vector<std::uint8_t>{0b1000'1000, 0b1000'0000}));
}

TEST(MineLayout, RefusesRowsThatAreNotABoard) {
  EXPECT_THROW(MineLayout::from_rows({}), std::invalid_argument);
  EXPECT_THROW(MineLayout::from_rows({"..", "."}), std::invalid_argument);
  EXPECT_THROW(MineLayout::from_rows({".o"}), std::invalid_argument);
}

TEST(Difficulty, CountsOpeningsAndLoneNumbers) {
  EXPECT_EQ(measure_difficulty(MineLayout::from_rows({"...*.", ".....", "...*."})),
            (Difficulty{.bbbv = 5, .openings = 1}));
}

TEST(Difficulty, AgreesWithClickingThroughTheBoard) {
  std::mt19937 random(3);
  for (int round = 0; round < 200; ++round) {
    const MineLayout layout = random_layout(random, 30, 30);
    ASSERT_EQ(measure_difficulty(layout), difficulty_by_clicking(layout)) << "round " << round;
  }
}

TEST(Chunks, CoverARectangleExactlyOnce) {
  std::mt19937 random(4);
  const BoardSize size{200, 130};
  for (int round = 0; round < 500; ++round) {
    const TileRect asked{between(random, -50, 220), between(random, -50, 150), between(random, 0, 150),
                         between(random, 0, 150)};
    const TileRect rect = intersection(asked, size.rect());
    int area = 0;
    for_each_chunk(rect, [&](ChunkPos chunk) {
      ASSERT_TRUE(overlap(rect, chunk_rect(size, chunk)));
      area += intersection(rect, chunk_rect(size, chunk)).area();
    });
    ASSERT_EQ(area, rect.area());
  }
}

TEST(BoardLimits, SayWhatIsPossible) {
  EXPECT_EQ(board_problem(9, 9, 99), "A 9x9 board holds at most 80 mines; you asked for 99.");
  EXPECT_FALSE(board_problem(1, 1, 0));
  EXPECT_FALSE(board_problem(8192, 8192, max_board_tiles - 1));
  EXPECT_TRUE(board_problem(8193, 1, 0));
  EXPECT_TRUE(board_problem(1, 0, 0));
  EXPECT_TRUE(board_problem(9, 9, -1));
}

}  // namespace
}  // namespace isosweep
