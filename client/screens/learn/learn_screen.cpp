#include "client/screens/learn/learn_screen.hpp"

#include "client/screens/learn/lesson_screen.hpp"
#include "client/screens/menu/artwork.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/menu/solo.hpp"
#include "client/screens/widgets.hpp"

namespace isosweep::screens {
namespace {

class LearnScreen final : public MenuScreen {
 public:
  explicit LearnScreen(Context& context) : MenuScreen(context) {
    const Card card = append_card(context.tr("title.learn"), true);
    auto& list = card.body.append("div", {.id = "lessons"});
    ui::Element* next = nullptr;
    int learnt = 0;
    for (const teaching::Lesson& lesson : teaching::lessons()) {
      const bool done = context.preferences.get().lessons.contains(lesson.id);
      learnt += done ? 1 : 0;
      auto& button = append_button(
          list,
          {.id = "lesson-" + lesson.id,
           .classes = {"lesson", done ? "learnt" : "new"},
           .icon = done ? "check" : "book"},
          [&context, &lesson] { context.navigator.show(way_to_lesson(lesson, LessonPlace::path), make_learn_screen); });
      button.append("span", {.text = std::to_string(list.children().size()) + ". " + lesson_title(context, lesson)});
      if (!done && next == nullptr) next = &button;
    }
    card.heading.append(
        "small", {.id = "learnt",
                  .text = context.tr("learn.progress", {{"count", learnt}, {"lessons", teaching::lessons().size()}})});
    if (next != nullptr) next->set_class("primary");
    (next != nullptr ? *next : card.card.get("#back")).focus();
  }

  [[nodiscard]] std::string_view name() const override { return "learn"; }
};

// Only once the player is through, so that a reload in the middle of the basics asks again.
ScreenMaker after_welcome(ScreenMaker next) {
  return [next = std::move(next)](Context& context) {
    context.preferences.change([](settings::Preferences& preferences) { preferences.welcomed = true; });
    return next(context);
  };
}

class WelcomeScreen final : public MenuScreen {
 public:
  WelcomeScreen(Context& context, ScreenMaker next, bool invited)
      : MenuScreen(context), next_(after_welcome(std::move(next))) {
    auto& card = context.window.page().append("menu").append("div", {.id = "welcome", .classes = {"card"}});
    auto& body = card.append("div", {.classes = {"body"}});
    auto& head = body.append("div", {.classes = {"row"}});
    head.append("div", {.classes = {"logo"}}).set_paint([&context](gfx::Surface& surface, ui::Rect area) {
      context.window.paint(surface, logo_picture(area));
    });
    head.append("h2", {.classes = {"grow"}, .text = context.tr("welcome.title")});
    body.append("p", {.text = context.tr(invited ? "welcome.invited" : "welcome.about")});
    const auto teach = [&context, then = invited ? next_ : after_welcome(make_beginner_screen)] {
      context.navigator.show(way_to_lesson(teaching::lessons().front(), LessonPlace::welcome), then);
    };
    append_button(body, {.id = "new-player", .classes = {"primary"}, .icon = "book", .text = context.tr("welcome.new")},
                  teach)
        .focus();
    append_button(body, {.id = "know-how", .icon = "play", .text = context.tr("welcome.known")},
                  [this] { context_.navigator.show(next_); });
    card.parent()->on(ui::Event::cancel, [this] { context_.navigator.show(next_); });
  }

  [[nodiscard]] std::string_view name() const override { return "welcome"; }

  // A server may say who a page's cookie is.
  void update(Clock::time_point /*now*/) override {
    if (knows_name(context_)) context_.navigator.show(next_);
  }

 private:
  ScreenMaker next_;
};

}  // namespace

std::unique_ptr<Screen> make_learn_screen(Context& context) { return std::make_unique<LearnScreen>(context); }

bool needs_welcome(const Context& context) {
  const auto& origin = context.platform.origin;
  return !knows_name(context) && !context.preferences.get().welcomed && (!origin || origin->link_code.empty());
}

std::unique_ptr<Screen> make_welcome_screen(Context& context, ScreenMaker next, bool invited) {
  return std::make_unique<WelcomeScreen>(context, std::move(next), invited);
}

}  // namespace isosweep::screens
