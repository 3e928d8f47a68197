#include <gtest/gtest.h>

#include "client/screens/learn/learn_screen.hpp"
#include "common/teaching/lesson.hpp"
#include "common/teaching/pattern.hpp"
#include "tests/client/fit/tour.hpp"

namespace isosweep::fit {
namespace {

// Someone who knows only what the screen shows, and does what each hint says.
class Pupil {
 public:
  explicit Pupil(const char* language) : tour_(language) {
    tour_.start_on_desktop(screens::make_learn_screen);
    tour_.set_window({1280, 720}, 100);
  }

  [[nodiscard]] Tour& tour() { return tour_; }

  void solve(const teaching::DrillPlan& plan) {
    for (int turn = 0; turn < 2000 && !shows("#coach.solved"); ++turn) {
      expect_words();
      tour_.press("#hint");
      if (!shows("#coach.hint")) continue;  // The drill is still being made.
      EXPECT_FALSE(tour_.scene().contains("subject")) << "the first press gives the tile away";
      while (shows("#coach-next")) {
        tour_.press("#coach-next");
        expect_words();
      }
      const nlohmann::json subject = tour_.scene()["subject"];
      const bool is_mine = tour_.find("#coach-title").text() == tour_.context().tr("hint.do.mine");
      tour_.click_tile(plan.gesture == "chord" ? fullest_number() : TilePos{subject[0], subject[1]},
                       is_mine ? ui::Button::right : ui::Button::left);
      ASSERT_FALSE(shows("#coach.mistake")) << tour_.find("#coach-title").text() << tour_.scene();
    }
    expect_words();
  }

 private:
  [[nodiscard]] bool shows(const char* selector) { return tour_.context().window.page().query(selector) != nullptr; }

  // A string that is missing shows as its key.
  void expect_words() {
    for (const ui::Element* element : tour_.find("#coach").query_all("span, p")) {
      for (const char* key : {"lesson.", "argue.", "hint.", "gesture."})
        EXPECT_FALSE(element->text().starts_with(key)) << element->text();
    }
  }

  [[nodiscard]] TilePos fullest_number() const {
    const VisibleArea area = VisibleArea::from_rows(tour_.scene()["rows"]);
    std::pair<int, TilePos> best;
    for_each_tile(area.rect(), [&](TilePos tile) {
      const std::vector<TilePos> around = teaching::unknowns_around(area, tile);
      const auto flags =
          std::count_if(around.begin(), around.end(), [&](TilePos other) { return area[other] == Cell::flagged; });
      if (is_number(area[tile]) && flags == number_of(area[tile]))
        best = std::max(best, {static_cast<int>(std::ssize(around) - flags), tile});
    });
    return best.second;
  }

  Tour tour_;
};

TEST(Learn, EveryLessonCanBePlayedToItsEndAndIsThenKept) {
  Pupil pupil("en");
  Tour& tour = pupil.tour();
  tour.press("#lesson-basics");
  for (const teaching::Lesson& lesson : teaching::lessons()) {
    SCOPED_TRACE(lesson.id);
    for (const teaching::DrillPlan& plan : lesson.drills) {
      EXPECT_FALSE(tour.context().preferences.get().lessons.contains(lesson.id));
      ASSERT_NO_FATAL_FAILURE(pupil.solve(plan));
      tour.press("#coach .primary");
    }
  }
  EXPECT_EQ(tour.find("#lessons").query_all(".learnt").size(), teaching::lessons().size());
  EXPECT_EQ(settings::load_settings(*tour.context().platform.settings).preferences.lessons.size(),
            teaching::lessons().size());
}

TEST(Learn, AWrongClickIsExplainedAndChangesNothing) {
  Pupil pupil("en");
  Tour& tour = pupil.tour();
  tour.press("#lesson-basics");
  const nlohmann::json before = tour.scene()["rows"];
  tour.click_tile({1, 1}, ui::Button::left);
  EXPECT_EQ(tour.find("#coach-title").text(), "That is a mine, so it stays covered");
  EXPECT_EQ(tour.scene()["letters"], 1);
  EXPECT_EQ(tour.scene()["rows"], before);
  tour.click_tile({4, 1}, ui::Button::left);
  EXPECT_EQ(tour.find("#coach-title").text(), "That is right");
}

}  // namespace
}  // namespace isosweep::fit
