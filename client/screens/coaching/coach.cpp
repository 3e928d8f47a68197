#include "client/screens/coaching/coach.hpp"

#include <algorithm>
#include <bit>

#include "client/screens/coaching/marked_text.hpp"
#include "client/screens/figures.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/learn/lesson_screen.hpp"
#include "client/screens/widgets.hpp"
#include "proto/codec.hpp"

namespace isosweep::screens {
namespace {

void append_gesture(Context& context, ui::Element& body, const std::string& gesture) {
  const bool flags = gesture == "flag";
  const bool right = flags != context.preferences.get().swap_buttons;
  const std::string device = context.window.document().touch() ? "finger" : right ? "mouse-right" : "mouse-left";
  body.append("div", {.id = "gesture", .icon = device})
      .append("span", {.text = context.tr("gesture." + gesture + '.' + device)});
}

// It has the tile somewhere in it, but not always in the middle.
TileRect where_to_look(const teaching::Argument& argument, BoardSize board) {
  constexpr std::size_t most_numbers = 3;
  TileRect region = rect_of(argument.hint.tile);
  if (argument.numbers.empty() || argument.hint.reason == HintReason::mine_total)
    return intersection({region.x / 3 * 3, region.y / 3 * 3, 3, 3}, board.rect());
  for (std::size_t index = 0; index < std::min(argument.numbers.size(), most_numbers); ++index)
    region = bounding(region, rect_of(argument.numbers[index]).grown(1));
  return intersection(region, board.rect());
}

}  // namespace

Coaching coaching_for_hint(teaching::Argument hint, std::function<void()> close) {
  return {.topic = "hint", .icon = "bulb", .argument = std::move(hint), .is_hint = true, .close = std::move(close)};
}

Coach::Coach(Context& context, ui::Element& parent, BoardPane& pane, Links links)
    : context_(context),
      pane_(pane),
      links_(links),
      card_(parent.append("div", {.id = "coach", .classes = {"plate"}, .hidden = true, .live = ui::Live::own})) {}

Coach::~Coach() { pane_.set_notes({}); }

void Coach::show(Coaching coaching) {
  if (!shown_.topic.empty()) card_.set_class(shown_.topic, false);
  shown_ = std::move(coaching);
  step_ = shown_.is_hint ? -1 : 0;
  refresh();
}

bool Coach::advance() {
  if (!shown_.argument || is_last_step()) return false;
  ++step_;
  refresh();
  // Layout must wait, as it would destroy the button whose handler this may be.
  context_.window.keep_calling(card_, [this, tile = shown_.argument->hint.tile] {
    context_.window.document().refresh();
    pane_.show(tile, &card_);
    return false;
  });
  return true;
}

bool Coach::stops(world::Move move) {
  using enum world::Move::Kind;
  if (!shown_.is_hint || shown_.argument->hint.advice != HintAdvice::mine) return false;
  const TilePos mine = shown_.argument->hint.tile;
  const view::Sight sight = view::sight_of(pane_.frame().replica, move.tile, {}, context_.window.now());
  const bool by_chord =
      move.kind == chord && std::popcount(sight.flags_around) == number_of(sight.cell) &&
      std::find(sight.covered_around.begin(), sight.covered_around.end(), mine) != sight.covered_around.end();
  if (!by_chord && move != world::Move{reveal, mine}) return false;
  if (step_ < 0) advance();
  context_.window.notify(context_.tr("hint.stopped"));
  return true;
}

void Coach::refresh() {
  const ui::Element* focused = context_.window.document().focused();
  const std::string had_focus = focused != nullptr && card_.contains(focused) ? focused->id() : "";
  card_.clear();
  card_.set_hidden(shown_.topic.empty());
  pane_.set_notes(notes());
  if (shown_.topic.empty()) return;
  card_.set_class(shown_.topic);
  auto& head = card_.append("div", {.classes = {"title"}, .icon = shown_.icon});
  head.append("span", {.id = "coach-title", .text = title()});
  if (shown_.close) append_button(head, {.id = "close-coach", .classes = {"tool"}, .icon = "close"}, shown_.close);
  auto& body = card_.append("div", {.classes = {"details"}});
  auto& buttons = card_.append("div", {.classes = {"buttons"}});
  if (!shown_.text.empty()) body.append("p", {.id = "coach-text", .text = shown_.text});
  if (shown_.argument) append_argument(body, buttons);
  if (!shown_.gesture.empty()) append_gesture(context_, body, shown_.gesture);
  for (const CoachButton& button : shown_.buttons) {
    append_button(
        buttons,
        {.id = button.id, .classes = {"small", buttons.children().empty() ? "primary" : "plain"}, .text = button.text},
        button.action);
  }
  buttons.set_hidden(buttons.children().empty());
  if (ui::Element* again = had_focus.empty() ? nullptr : card_.query('#' + had_focus)) again->focus();
}

void Coach::append_argument(ui::Element& body, ui::Element& buttons) {
  const teaching::Argument& argument = *shown_.argument;
  if (!is_last_step()) {
    append_button(
        buttons,
        {.id = "coach-next",
         .classes = {"small", "primary"},
         .text = step_ < 0 ? context_.tr("hint.show")
                           : context_.tr("argue.next", {{"step", step_ + 2}, {"steps", argument.steps.size()}})},
        [this] { advance(); });
  }
  if (step_ < 0) return;
  const teaching::ArgumentStep& step = argument.steps[static_cast<std::size_t>(step_)];
  std::string sentence =
      context_.tr("argue." + step.claim, {{"a", letter_mark(step.number)},
                                          {"b", letter_mark(step.other)},
                                          {"chance", percent_text(context_.texts, argument.hint.mine_chance)}});
  if (step_ > 0 && is_last_step())
    sentence += ' ' + context_.tr("argue.so." + std::string(proto::name_of(argument.hint.advice)));
  if (shown_.is_hint && argument.hint.advice == HintAdvice::guess)
    sentence = context_.tr(argument.hint.exact ? "hint.best_odds" : "hint.best_estimate") + ' ' + sentence;
  append_marked_text(body, "argument", sentence);
  if (argument.lesson == nullptr || links_ == Links::none) return;
  append_button(
      buttons,
      {.id = "coach-lesson", .classes = {"small"}, .icon = "book", .text = lesson_title(context_, *argument.lesson)},
      [&context = context_, lesson = argument.lesson] {
        context.navigator.push(way_to_lesson(*lesson, LessonPlace::aside));
      });
}

std::string Coach::title() const {
  if (!shown_.is_hint) return shown_.title;
  const solver::Hint& hint = shown_.argument->hint;
  if (step_ < 0) return context_.tr(hint.advice == HintAdvice::guess ? "hint.where.guess" : "hint.where");
  const bool wrong_flag = hint.advice != HintAdvice::mine && pane_.frame().replica.cell(hint.tile) == Cell::flagged;
  return context_.tr(wrong_flag ? "hint.do.unflag" : "hint.do." + std::string(proto::name_of(hint.advice)));
}

view::Notes Coach::notes() const {
  if (!shown_.argument) return shown_.beneath;
  const teaching::Argument& argument = *shown_.argument;
  if (step_ < 0)
    return {.region = where_to_look(argument, pane_.viewpoint().board()), .label = context_.tr("hint.here")};
  // What is certain would be mistaken for what is supposed.
  view::Notes notes = step_ == 0 ? shown_.beneath : view::Notes{};
  const teaching::ArgumentStep& step = argument.steps[static_cast<std::size_t>(step_)];
  const solver::Hint& hint = argument.hint;
  notes.numbers = argument.numbers;
  notes.shared = step.shared;
  notes.supposed_mines = step.mines;
  notes.supposed_safe = step.safe;
  notes.mines.insert(notes.mines.end(), argument.known.begin(), argument.known.end());
  if (argument.steps.size() > 1) {
    std::erase(notes.mines, hint.tile);
    std::erase(notes.safe, hint.tile);
  }
  notes.subject = hint.tile;
  notes.advice = is_last_step() ? hint.advice : HintAdvice::guess;
  notes.label = is_last_step() ? advice_text(context_.texts, hint) : context_.tr("argue.suppose");
  return notes;
}

}  // namespace isosweep::screens
