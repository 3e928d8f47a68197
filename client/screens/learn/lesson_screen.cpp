#include "client/screens/learn/lesson_screen.hpp"

#include "client/screens/coaching/study_screen.hpp"
#include "client/screens/game/phrases.hpp"
#include "common/teaching/exercise.hpp"

namespace isosweep::screens {
namespace {

class LessonScreen final : public StudyScreen {
 public:
  LessonScreen(Context& context, const teaching::Lesson& lesson, LessonPlace place)
      : StudyScreen(
            context, std::make_shared<world::Replica>(),
            {.links = Coach::Links::none, .way_out = place == LessonPlace::welcome ? "lesson.skip" : "game.close"}),
        lesson_(lesson),
        place_(place) {
    begin_drill(0);
  }

  [[nodiscard]] std::string_view name() const override { return "lesson"; }

  void update(Clock::time_point now) override {
    if (!exercise_) look_for_drill();
    StudyScreen::update(now);
  }

  // The board is only blank until there is a drill.
  void draw(gfx::Surface& surface) override {
    if (boards_shown_ > 0) StudyScreen::draw(surface);
  }

 private:
  [[nodiscard]] const teaching::DrillPlan& plan() const { return lesson_.drills[drill_]; }
  [[nodiscard]] std::string words(const std::string& part) const {
    return context_.tr("lesson." + lesson_.id + '.' + part);
  }

  void begin_drill(std::size_t drill) {
    drill_ = drill;
    exercise_.reset();
    set_caption(context_.tr("lesson.drill", {{"step", drill + 1}, {"steps", lesson_.drills.size()}}));
    coach().show(task());
    look_for_drill();
  }

  void look_for_drill() {
    const auto deadline = Clock::now() + std::chrono::milliseconds(20);
    std::optional<teaching::Drill> drill;
    while (!drill && Clock::now() < deadline) drill = teaching::try_drill(lesson_, plan(), random_);
    if (!drill) return;
    exercise_.emplace(lesson_, plan(), std::move(*drill));
    ++boards_shown_;
    show_board();
    pane().update(context_.window.now());
    coach().show(task());
  }

  void show_board() {
    const teaching::Drill& drill = exercise_->drill();
    show_still(replica(), boards_shown_, {.size = drill.layout.size(), .mines = drill.layout.mines()}, drill.area,
               context_.window.now());
  }

  // What is to be done, and the count of mines where that matters.
  [[nodiscard]] std::string goal() const {
    if (!exercise_) return {};
    std::string text = context_.texts.has("lesson." + lesson_.id + ".task")
                           ? words("task")
                           : context_.tr("lesson.left", {{"count", exercise_->left()}});
    if (lesson_.total)
      text += ' ' + context_.tr("lesson.mines", {{"count", replica().game().rules.mines - replica().game().flags}});
    return text;
  }

  [[nodiscard]] Coaching task() const {
    if (!plan().id.empty())
      return {.topic = "task", .icon = "book", .title = words(plan().id), .gesture = plan().gesture};
    return {.topic = "task",
            .icon = "book",
            .title = lesson_title(context_, lesson_),
            .text = words("idea") + '\n' + goal()};
  }

  void play(world::Move move) override {
    if (!exercise_ || exercise_->left() == 0) return;
    std::optional<teaching::Mistake> mistake = exercise_->play(action_for(move), move.tile);
    if (mistake) return explain(std::move(*mistake), move.tile);
    show_board();
    const bool done = exercise_->left() == 0;
    context_.play(done                                   ? audio::Sound::sector
                  : move.kind == world::Move::Kind::flag ? audio::Sound::flag
                                                         : audio::Sound::reveal);
    done ? praise() : coach().show(task());
  }

  void explain(teaching::Mistake mistake, TilePos tile) {
    context_.play(mistake.kind == "mine" ? audio::Sound::mine : audio::Sound::unflag);
    if (mistake.kind == "mine") pane().shake(tile);
    const std::string key = "mistake." + mistake.kind;
    coach().show({.topic = "mistake",
                  .icon = "warning",
                  .title = context_.tr(key),
                  .text = context_.texts.has(key + ".about") ? context_.tr(key + ".about") : "",
                  .argument = std::move(mistake.argument),
                  .buttons = {{"try-again", context_.tr("lesson.again"), [this] { coach().show(task()); }}},
                  .beneath = {.subject = tile}});
  }

  void give_hint() override {
    if (auto help = exercise_ && exercise_->left() > 0 ? exercise_->help() : std::nullopt)
      coach().show(coaching_for_hint(std::move(*help), [this] { coach().show(task()); }));
  }

  void praise() {
    Coaching praise{.topic = "solved", .icon = "check", .title = context_.tr("lesson.right")};
    if (drill_ + 1 < lesson_.drills.size()) {
      praise.buttons.push_back({"next-drill", context_.tr("lesson.next_drill"), [this] { begin_drill(drill_ + 1); }});
    } else {
      context_.preferences.change(
          [this](settings::Preferences& preferences) { preferences.lessons.insert(lesson_.id); });
      praise.title = context_.tr(place_ == LessonPlace::welcome ? "lesson.ready" : "lesson.learnt");
      if (place_ == LessonPlace::path && &lesson_ != &teaching::lessons().back())
        praise.buttons.push_back({"next-lesson", context_.tr("lesson.next"),
                                  [this] { context_.navigator.show(way_to_lesson(*std::next(&lesson_), place_)); }});
      praise.buttons.push_back({"lesson-done",
                                context_.tr(place_ == LessonPlace::welcome ? "lesson.play" : "common.done"),
                                [this] { context_.navigator.back(); }});
    }
    coach().show(std::move(praise));
    context_.window.document().refresh();
    coach().element().get(".buttons > button").focus();
  }

  const teaching::Lesson& lesson_;
  LessonPlace place_;
  solver::RandomStream random_{solver::random_seed()};
  std::size_t drill_ = 0;
  GameId boards_shown_ = 0;
  std::optional<teaching::Exercise> exercise_;
};

}  // namespace

ScreenMaker way_to_lesson(const teaching::Lesson& lesson, LessonPlace place) {
  return [&lesson, place](Context& context) { return std::make_unique<LessonScreen>(context, lesson, place); };
}

std::string lesson_title(const Context& context, const teaching::Lesson& lesson) {
  return context.tr("lesson." + lesson.id);
}

}  // namespace isosweep::screens
