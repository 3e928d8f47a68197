#include "common/teaching/drill.hpp"

#include <gtest/gtest.h>

#include <span>

#include "common/teaching/exercise.hpp"
#include "common/teaching/pattern.hpp"
#include "tests/common/teaching/layouts.hpp"

namespace isosweep::teaching {
namespace {

std::string lesson_at(const std::vector<std::string>& rows, TilePos tile, int mines = 0) {
  const VisibleArea area = VisibleArea::from_rows(rows);
  const auto argument = argue_about({{area.rect().width, area.rect().height}, mines, area, mines > 0}, tile);
  return argument ? argument->lesson->id : "nothing";
}

TEST(Pattern, IsNamedAfterItsLesson) {
  EXPECT_EQ(lesson_at({"#1", "11"}, {0, 0}), "all-mines");
  EXPECT_EQ(lesson_at({"#1#", "11#"}, {2, 0}), "full");
  EXPECT_EQ(lesson_at({"####", "11##"}, {2, 0}), "1-1");
  EXPECT_EQ(lesson_at({"##", "11"}, {0, 0}), "guess");
  EXPECT_EQ(lesson_at({"###", "121"}, {0, 0}), "1-2-1");
  EXPECT_EQ(lesson_at({"####", "1221"}, {1, 0}), "1-2-2-1");
  EXPECT_EQ(lesson_at({"####", "22##", "*###"}, {2, 0}), "reduction");
  EXPECT_EQ(lesson_at({"#####", "##1##", "#212#", "#101#"}, {2, 0}), "holes");
  EXPECT_EQ(lesson_at({"####", "#14#", "####"}, {3, 0}), "pairs");
  EXPECT_EQ(lesson_at({"#1##"}, {3, 0}, 1), "count");
}

// Whether those numbers alone settle any tile.
bool settles_a_tile(const VisibleArea& area, const std::vector<TilePos>& numbers) {
  std::vector<TilePos> tiles;
  for (const TilePos number : numbers) {
    for (const TilePos tile : unknowns_around(area, number)) {
      if (std::find(tiles.begin(), tiles.end(), tile) == tiles.end()) tiles.push_back(tile);
    }
  }
  unsigned ever = 0;
  unsigned always = ~0U;
  for (unsigned layout = 0; layout < 1U << tiles.size(); ++layout) {
    const auto is_met = [&](TilePos number) {
      const TileRect around = intersection(rect_of(number).grown(1), area.rect());
      int mines = 0;
      for_each_tile(around, [&](TilePos tile) { mines += area[tile] == Cell::hit_mine ? 1 : 0; });
      for (std::size_t bit = 0; bit < tiles.size(); ++bit)
        mines += around.contains(tiles[bit]) ? static_cast<int>(layout >> bit & 1U) : 0;
      return mines == number_of(area[number]);
    };
    if (!std::all_of(numbers.begin(), numbers.end(), is_met)) continue;
    ever |= layout;
    always &= layout;
  }
  return always != 0 || ever != (1U << tiles.size()) - 1;
}

void expect_nothing_simpler(const Lesson& lesson, const Drill& drill) {
  const VisibleArea area = drill.position(false).area;
  if (lesson.needs.contains("full") || lesson.needs.contains("all_mines")) return;
  if (lesson.total) {
    const testing::Layouts layouts(area,
                                   lesson.needs.contains("guess") ? std::optional(drill.layout.mines()) : std::nullopt);
    for (const auto& [tile, mined] : layouts.mined) EXPECT_TRUE(mined > 0 && mined < layouts.count);
    return;
  }
  for_each_tile(area.rect(), [&](TilePos first) {
    for_each_tile(intersection(rect_of(first).grown(lesson.needs.contains("pair") ? 0 : 2), area.rect()),
                  [&](TilePos second) {
                    if (first > second || !is_number(area[first]) || !is_number(area[second])) return;
                    EXPECT_FALSE(settles_a_tile(area, {first, second}));
                  });
  });
}

TEST(Drill, OfEveryPlanIsSoonFoundAndNeedsItsIdea) {
  constexpr int wanted = 10;
  constexpr int most_tries_for_one = 500;
  solver::RandomStream random(solver::seed_from_number(23));
  ASSERT_GE(lessons().size(), 12U);
  for (const Lesson& lesson : lessons()) {
    if (lesson.needs.empty()) continue;
    for (const DrillPlan& plan : lesson.drills) {
      std::set<std::vector<std::string>> different;
      int tries = 0;
      for (int found = 0; found < wanted && tries < wanted * most_tries_for_one; ++tries) {
        const auto drill = try_drill(lesson, plan, random);
        if (!drill) continue;
        SCOPED_TRACE(lesson.id + ::testing::PrintToString(drill->area.rows()));
        ++found;
        different.insert(drill->area.rows());
        expect_nothing_simpler(lesson, *drill);
        EXPECT_EQ(Exercise(lesson, plan, *drill).help().value().lesson->needs, lesson.needs);
      }
      EXPECT_LT(tries, wanted * most_tries_for_one) << lesson.id;
      EXPECT_GE(different.size(), 3U) << lesson.id;
    }
  }
}

TEST(Argument, GhostsLeadToANumberThatCannotBeMet) {
  solver::RandomStream random(solver::seed_from_number(7));
  const Lesson& lesson = *find_lesson("opposite");
  for (int checked = 0; checked < 30;) {
    const auto drill = try_drill(lesson, lesson.drills.back(), random);
    if (!drill) continue;
    const Argument argument = Exercise(lesson, lesson.drills.back(), *drill).help().value();
    const ArgumentStep& last = argument.steps.back();
    if (!last.shared.empty()) continue;
    ++checked;
    const TilePos number = argument.numbers[last.number];
    int least = 0;
    int most = 0;
    for (const TilePos tile : unknowns_around(drill->area, number)) {
      least += drill->area[tile] == Cell::flagged || std::count(last.mines.begin(), last.mines.end(), tile) > 0 ? 1 : 0;
      most += std::count(last.safe.begin(), last.safe.end(), tile) > 0 ? 0 : 1;
    }
    const int shown = number_of(drill->area[number]);
    EXPECT_TRUE(last.claim == "too_many" ? least > shown : most < shown)
        << ::testing::PrintToString(drill->area.rows());
  }
}

}  // namespace
}  // namespace isosweep::teaching
