#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <regex>

#include "client/screens/menu/title_screen.hpp"
#include "client/ui/paint/paint.hpp"
#include "tests/client/fit/scenes.hpp"
#include "tests/client/fit/visits.hpp"

namespace isosweep::fit {
namespace {

// The names of the screens and the ids of the dialogs, as far as the source spells them out.
std::set<std::string> screens_and_dialogs() {
  const std::regex named(R"re((?:open_dialog\([^,]*,\s*|name\(\) const override \{ return )"([a-z-]+)")re");
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("../client/screens")) {
    if (entry.path().extension() != ".cpp") continue;
    std::string source;
    std::getline(std::ifstream(entry.path()), source, '\0');
    for (const char* start : {"open_dialog(", "name() const"}) {
      for (auto at = source.find(start); at != std::string::npos; at = source.find(start, at + 1)) {
        const std::string call = source.substr(at, 100);
        if (std::smatch match; std::regex_search(call, match, named)) names.insert(match[1]);
      }
    }
  }
  return names;
}

class OnAPhone : public testing::TestWithParam<const char*> {};

TEST_P(OnAPhone, EveryScreenAndDialogFitsAtEachInterfaceSize) {
  Tour tour(GetParam());
  visit_everything(tour);
  const std::set<std::string> all = screens_and_dialogs();
  EXPECT_GT(all.size(), 15U);
  for (const std::string& name : all) EXPECT_TRUE(tour.seen().contains(name)) << "add \"" << name << "\" to the tour";
}

TEST_P(OnAPhone, AResultShowsARowUnderItsHeadingWithoutScrolling) {
  Tour tour(GetParam());
  for (const Mode mode : {Mode::classic, Mode::expedition}) {
    proto::Welcome welcome = busy_room(mode);
    welcome.game.phase = Phase::won;
    proto::Result result = result_of(welcome.game);
    result.team_size = 1;  // which makes it a personal best, with a line of its own
    enter(tour, welcome, {.result = result});
    for (const ui::Size size : {ui::Size{360, 640}, {640, 360}, {750, 340}}) {
      tour.set_window(size, 100);
      tour.settle();
      const ui::Element& row = tour.find("#shares .name");
      EXPECT_EQ(ui::visible_box(row).height, row.box().height)
          << size.width << " wide, in mode " << static_cast<int>(mode);
    }
  }
}

TEST(Settings, SayWhenTheWindowHasNoRoomForTheInterfaceSize) {
  Tour tour("en");
  tour.start_in_page(screens::make_title_screen);
  tour.press("#open-settings");
  tour.set_window({360, 640}, 200);
  tour.settle();
  EXPECT_EQ(tour.find("#scale-limit").text(), "This window has room for 143% at most.");
  tour.set_window({1200, 800}, 200);
  tour.settle();
  EXPECT_TRUE(tour.context().window.overlay().get("#scale-limit").hidden());
}

std::vector<const char*> toured_languages() {
  static const settings::StringTable all = screens::languages();
  std::vector<const char*> codes;
  for (const auto& language : all) codes.push_back(language.first.c_str());
  return codes;
}

INSTANTIATE_TEST_SUITE_P(In, OnAPhone, testing::ValuesIn(toured_languages()), [](const auto& language) {
  std::string name = language.param;
  std::erase(name, '-');
  return name;
});

}  // namespace
}  // namespace isosweep::fit
