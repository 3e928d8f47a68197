#include <gtest/gtest.h>

#include <set>

#include "common/solver/hint.hpp"
#include "tests/common/solver/samples.hpp"

namespace isosweep::solver {
namespace {

using namespace isosweep::testing;

// Takes the steps on the board itself, after what the right flags and single numbers give.
void expect_refutation_holds(const Hint& hint, const Position& position, const std::vector<TilePos>& right_flags) {
  using Kind = Consequence::Kind;
  std::map<TilePos, bool> mines;
  const auto holds_mine = [&](TilePos tile) {
    return position.area[tile] == Cell::hit_mine || (mines.contains(tile) && mines[tile]);
  };
  const auto read = [&](TilePos number) -> std::optional<Kind> {
    int missing = number_of(position.area[number]);
    std::vector<TilePos> open;
    for_each_neighbour(position.board, number, [&](TilePos tile) {
      missing -= holds_mine(tile) ? 1 : 0;
      if (is_unknown(position.area[tile]) && !mines.contains(tile)) open.push_back(tile);
    });
    if (missing < 0 || missing > std::ssize(open)) return missing < 0 ? Kind::too_many : Kind::too_few;
    if (missing > 0 && missing < std::ssize(open)) return std::nullopt;
    for (const TilePos tile : open) mines[tile] = missing > 0;
    return missing == 0 ? Kind::satisfied : Kind::needs_all;
  };
  for (const TilePos flag : right_flags) mines[flag] = true;
  for (std::size_t pass = 0; pass < hint.proof.size(); ++pass) {
    for (const TilePos number : hint.proof) read(number);
  }
  mines[hint.tile] = hint.advice != HintAdvice::mine;
  const TileRect round_last = rect_of(hint.refutation.back().number).grown(1);
  for (const Consequence& step : hint.refutation) {
    if (step.kind != Kind::crowds && step.kind != Kind::starves) {
      ASSERT_EQ(read(step.number), step.kind) << hint.text;
      continue;
    }
    // Meets the number in the way that is kindest to the last one.
    int left = number_of(position.area[step.number]);
    for_each_neighbour(position.board, step.number, [&](TilePos tile) { left -= holds_mine(tile) ? 1 : 0; });
    for (const bool shared : {step.kind == Kind::starves, step.kind == Kind::crowds}) {
      for_each_neighbour(position.board, step.number, [&](TilePos tile) {
        if (!is_unknown(position.area[tile]) || round_last.contains(tile) != shared || mines.contains(tile)) return;
        if (shared) mines[tile] = left > 0;
        --left;
      });
    }
  }
  EXPECT_TRUE(hint.refutation.back().kind == Kind::too_many || hint.refutation.back().kind == Kind::too_few);
  EXPECT_EQ(hint.proof.front(), hint.refutation.front().number);
}

TEST(Refutation, HintsAloneClearAHardBoardAndExplainItsMoments) {
  std::set<Consequence::Kind> kinds;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const auto layout =
        std::get<MineLayout>(generate({{9, 9}, 18, {4, 4}, true, seed_from_number(seed), Logic::hard}, {}));
    Position position{layout.size(), layout.mines(), VisibleArea(layout.size().rect())};
    std::vector<TilePos> flags;
    TilePos near{4, 4};
    position.area[near] = Cell::zero;
    int moves = 1;
    for (; const auto hint = find_hint(position, near); ++moves) {
      SCOPED_TRACE(drawn(position));
      near = hint->tile;
      ASSERT_EQ(hint->advice, layout.is_mine(near) ? HintAdvice::mine : HintAdvice::safe);
      if (!hint->refutation.empty()) {
        expect_refutation_holds(*hint, position, flags);
        EXPECT_TRUE(
            hint->text.starts_with(layout.is_mine(near) ? "If this tile were safe, " : "If this tile were a mine, "));
      }
      for (const Consequence& step : hint->refutation) kinds.insert(step.kind);
      if (layout.is_mine(near)) flags.push_back(near);
      position.area[near] = layout.is_mine(near) ? Cell::flagged : number_cell(layout.adjacent_mines(near));
    }
    EXPECT_EQ(moves, layout.size().tiles());
  }
  EXPECT_EQ(kinds.size(), 6U);
}

}  // namespace
}  // namespace isosweep::solver
