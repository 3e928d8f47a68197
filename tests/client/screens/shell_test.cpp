#include "client/screens/shell.hpp"

#include <gtest/gtest.h>

#include "client/history/history_store.hpp"
#include "client/screens/daily/daily_result.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/following.hpp"

namespace isosweep::screens {
namespace {

using namespace std::chrono_literals;

class ShellTest : public ::testing::Test {
 protected:
  ShellTest() {
    platform.settings->write("settings.ini", "welcomed = true");
    platform.wall_clock = [this] { return wall_time; };
    platform.take_route = [this] { return std::exchange(asked, std::nullopt); };
    platform.show_route = [this](const Route& route, int layers) { shown = {route.screen, layers}; };
  }

  Context& start() {
    shell.emplace(platform);
    shell->resize({1280, 720});
    for (int pass = 0; pass < 3; ++pass) draws();
    return shell->context();
  }
  bool draws() {
    shell->update(Clock::now());
    ui::Document& document = shell->context().window.document();
    const bool needed = document.needs_redraw();
    document.draw();
    return needed;
  }
  ui::Element& element(const char* selector) { return shell->context().window.document().root().get(selector); }

  std::chrono::system_clock::time_point wall_time =
      std::chrono::sys_days(std::chrono::year(2027) / 1 / 15) + 22h + 30min;
  std::optional<Route> asked = Route{"title"};
  std::pair<std::string, int> shown;
  Platform platform;
  std::optional<Shell> shell;
};

TEST_F(ShellTest, NewsWaitsUntilAPressHasBecomeAClick) {
  Context& context = start();
  auto& list = context.window.overlay().append("div");
  int news = 0;
  int clicks = 0;
  follow_state(
      context, list, [&] { return news; },
      [&](int shown_news) {
        list.clear();
        list.append("button", {.id = "row", .text = std::to_string(shown_news)}).on(ui::Event::click, [&] {
          ++clicks;
        });
      });
  draws();
  const ui::Point at = element("#row").box().centre();
  shell->handle({.kind = ui::InputKind::pointer_down, .position = at});
  ++news;
  draws();
  shell->handle({.kind = ui::InputKind::pointer_up, .position = at});
  draws();
  EXPECT_EQ(clicks, 1);
  EXPECT_EQ(element("#row").text(), "1");
}

TEST_F(ShellTest, ALanguageTakesEffectWhenItArrivesAndItsLossIsTold) {
  std::optional<std::string> arrived;
  platform.translation = [&](const std::string&) { return arrived; };
  Context& context = start();
  const auto choose = [&](const char* code) {
    context.preferences.change([&](settings::Preferences& preferences) { preferences.language.code = code; });
    draws();
  };
  choose("de");
  EXPECT_EQ(context.tr("common.cancel"), "Cancel");
  arrived = assets::translation("de");
  draws();
  EXPECT_EQ(context.tr("common.cancel"), "Abbrechen");
  arrived = "";
  choose("ru");
  EXPECT_EQ(context.texts.language(), "en");
  EXPECT_EQ(element("#notice").text(), context.tr("language.not_loaded"));
}

TEST_F(ShellTest, TheTitleCountsDownToTheNextBoardAndFollowsTheDate) {
  history::enter_game(*platform.history, {.id = 1, .won = true, .daily_date = 2027'01'15});
  start();
  EXPECT_EQ(element("#daily small").text(), "Done today: a 1-day streak");
  EXPECT_EQ(element("#next-daily").text(), "New board in 1 h 30 min");

  int frames = 0;
  for (int second = 0; second < 600; ++second) {
    wall_time += 1s;
    frames += draws() ? 1 : 0;
  }
  EXPECT_EQ(frames, 10);

  wall_time += 79min + 50s;
  draws();
  EXPECT_EQ(element("#next-daily").text(), "New board in 1 min");
  wall_time += 10s;
  draws();
  EXPECT_EQ(element("#daily small").text(), "Keep your 1-day streak going");
}

TEST_F(ShellTest, TheRouteFollowsScreensAndDialogs) {
  Context& context = start();
  EXPECT_EQ(shown, std::pair(std::string("title"), 0));
  open_settings(context);
  open_message(context, {"A title", "A text"});
  draws();
  EXPECT_EQ(shown.second, 2);

  asked = Route{"replays"};
  draws();
  EXPECT_EQ(shell->screen()->name(), "replays");
  EXPECT_EQ(shown, std::pair(std::string("replays"), 0));
}

TEST_F(ShellTest, ALinkToTheDailyBoardAsksANewcomerForAName) {
  asked = Route{"daily"};
  start();
  EXPECT_EQ(shown.first, "title");
  EXPECT_TRUE(element("#name").shown());
}

TEST_F(ShellTest, ACopyIsAnnouncedOnlyIfTheClipboardHasIt) {
  std::string held;
  bool locked = true;
  platform.clipboard = {[&] { return held; }, [&](const std::string& text) { held = locked ? held : text; }};
  Context& context = start();
  copy_text(context, "two\nlines", "Copied");
  EXPECT_TRUE(element("#notice").hidden());
  EXPECT_EQ(element("#text-to-copy").value(), "two lines");

  locked = false;
  copy_text(context, "two\nlines", "Copied");
  EXPECT_EQ(element("#notice").text(), "Copied");
  EXPECT_EQ(held, "two\nlines");
}

TEST_F(ShellTest, OnlyAFirstTryAtTheDailyBoardIsFlawless) {
  const Context& context = start();
  const auto summary = [&](int daily_try, bool practice) {
    const history::Entered entry{.daily_try = daily_try};
    return daily_summary(context, {.practice = practice}, {.won = true, .team_size = 1}, &entry);
  };
  EXPECT_TRUE(summary(1, false).ends_with("flawless"));
  EXPECT_EQ(summary(1, true).find("flawless"), std::string::npos);
  EXPECT_EQ(summary(2, false).find("flawless"), std::string::npos);
  EXPECT_TRUE(summary(2, false).ends_with("try 2"));
}

}  // namespace
}  // namespace isosweep::screens
