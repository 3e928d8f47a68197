#include <random>

#include "page.hpp"

namespace isosweep::ui {
namespace {

// Buttons are 100 by 20, one below another.
class Events : public Page {
 protected:
  Events() {
    style(
        "button, toggle, slider, input { width: 100px; height: 20px; } .row { flex-direction: row; } "
        "scrim { position: absolute; inset: 0; } .list { height: 40px; overflow: auto; }");
  }

  Element& note(Element& element, Event type, std::string what) {
    return element.on(type, [this, what = std::move(what)] { heard.push_back(what); });
  }

  std::string focus_after(Key key, bool shift = false) {
    press(key, false, shift);
    document.refresh();
    return document.focused() != nullptr ? document.focused()->id() : "nothing";
  }

  Texts heard;
};

TEST_F(Events, AClickBubblesUntilItIsStopped) {
  auto& group = note(add("div"), Event::click, "group");
  auto& button = note(group.append("button"), Event::click, "button");
  EXPECT_TRUE(click({5, 5}));
  button.on(Event::click, [](EventInfo& event) { event.stop(); });
  click({5, 5});
  EXPECT_EQ(heard, (Texts{"button", "group", "button"}));
}

TEST_F(Events, NoClickComesFromAReleaseElsewhereOrFromADisabledButton) {
  auto& button = note(add("button"), Event::click, "click");
  pointer(InputKind::pointer_down, {5, 5});
  EXPECT_TRUE(pointer(InputKind::pointer_up, {300, 200}));
  button.set_disabled(true);
  EXPECT_TRUE(click({5, 5}));
  EXPECT_EQ(heard, Texts{});
}

TEST_F(Events, ADragThatStartsBelowTheTreeStaysThere) {
  add("button");
  add("p", {.text = "text alone lets the pointer through"});
  EXPECT_FALSE(pointer(InputKind::pointer_down, {5, 25}));
  EXPECT_FALSE(pointer(InputKind::pointer_move, {5, 5}));
  EXPECT_FALSE(pointer(InputKind::pointer_down, {5, 5}, Button::right));
  EXPECT_FALSE(pointer(InputKind::pointer_up, {5, 5}));
  EXPECT_FALSE(pointer(InputKind::pointer_up, {5, 5}, Button::right));
  EXPECT_TRUE(pointer(InputKind::pointer_move, {6, 6}));
}

TEST_F(Events, WhatIsClippedAwayCannotBeClicked) {
  auto& list = add("div", {.classes = {"list"}});
  for (const char* name : {"a", "b", "c"}) note(list.append("button"), Event::click, name);
  EXPECT_FALSE(click({5, 45}));
  click({5, 25});
  EXPECT_EQ(heard, Texts{"b"});
}

TEST_F(Events, ASliderHoldsThePointerAndAnswersKeys) {
  auto& slider = note(add("slider", {.max = 100, .step = 10}), Event::change, "change");
  pointer(InputKind::pointer_down, {50, 5});
  EXPECT_EQ(slider.number(), 50);
  EXPECT_TRUE(pointer(InputKind::pointer_move, {390, 290}));
  pointer(InputKind::pointer_up, {390, 290});
  pointer(InputKind::pointer_move, {20, 5});
  EXPECT_EQ(slider.number(), 100);
  press(Key::right);
  press(Key::left);
  EXPECT_EQ(slider.number(), 90);
  EXPECT_EQ(heard.size(), 3U);
}

TEST_F(Events, AToggleFlipsByClickAndBySpace) {
  auto& toggle = note(add("toggle"), Event::change, "change");
  click({5, 5});
  EXPECT_TRUE(toggle.checked());
  EXPECT_EQ(document.focused(), nullptr);
  press(Key::tab);
  press(Key::space);
  EXPECT_FALSE(toggle.checked());
  EXPECT_EQ(heard.size(), 2U);
}

TEST_F(Events, AHandlerMayRemoveItsOwnElement) {
  auto& group = note(add("div"), Event::click, "group");
  auto& button = group.append("button", {.text = "still here"});
  button.on(Event::click, [&] {
    root.clear();
    document.refresh();
    heard.push_back(button.text());
  });
  button.focus();
  click({5, 5});
  EXPECT_EQ(heard, (Texts{"still here", "group"}));
  EXPECT_EQ(document.focused(), nullptr);
  EXPECT_FALSE(click({5, 5}));
}

TEST_F(Events, TabSkipsWhatIsHiddenOrDisabledAndWrapsAround) {
  add("button", {.id = "a"});
  add("button", {.disabled = true});
  add("div", {.hidden = true}).append("button");
  add("input", {.id = "b"});
  EXPECT_EQ(focus_after(Key::tab), "a");
  EXPECT_EQ(focus_after(Key::tab), "b");
  EXPECT_EQ(focus_after(Key::tab), "a");
  EXPECT_EQ(focus_after(Key::tab, true), "b");
  EXPECT_EQ(focus_after(Key::escape), "nothing");
  EXPECT_FALSE(press(Key::left));
  EXPECT_FALSE(press(Key::escape));
}

TEST_F(Events, ArrowsMoveTheFocusAndScrollItIntoView) {
  auto& list = add("div", {.classes = {"list"}});
  for (const std::string name : {"a", "b", "c"}) {
    auto& row = list.append("div", {.classes = {"row"}});
    row.append("button", {.id = name + "1"});
    row.append("button", {.id = name + "2"});
  }
  root.get("#a1").focus();
  EXPECT_EQ(focus_after(Key::right), "a2");
  EXPECT_EQ(focus_after(Key::down), "b2");
  EXPECT_EQ(focus_after(Key::down), "c2");
  EXPECT_EQ(focus_after(Key::left), "c1");
  EXPECT_EQ(box(root.get("#c1")).bottom(), 40);
}

TEST_F(Events, AModalTakesAllInputAndThenGivesTheFocusBack) {
  note(add("button", {.id = "opener"}), Event::click, "opener").focus();
  note(root, Event::cancel, "root");
  auto& modal = add("scrim", {.modal = true});
  modal.append("p", {.text = "question"});
  modal.append("button", {.id = "no"});
  modal.append("button", {.id = "yes"}).focus();
  modal.on(Event::cancel, [&] { modal.remove(); });
  EXPECT_TRUE(click({5, 5}));
  EXPECT_TRUE(press(Key::w));
  EXPECT_EQ(focus_after(Key::tab), "no");
  EXPECT_EQ(focus_after(Key::escape), "opener");
  EXPECT_EQ(heard, Texts{});
}

TEST_F(Events, AFormIsSentByEnterAndByItsButton) {
  auto& form = note(add("form"), Event::submit, "submit");
  form.append("input").focus();
  form.append("button", {.submits = true});
  press(Key::enter);
  click({5, 25});
  EXPECT_EQ(heard.size(), 2U);
}

TEST_F(Events, AHeldKeyActivatesOnce) {
  note(add("button"), Event::click, "click").focus();
  for (const bool repeat : {false, true, true})
    document.handle({.kind = InputKind::key_down, .key = Key::enter, .repeat = repeat});
  EXPECT_EQ(heard.size(), 1U);
}

TEST_F(Events, NothingRefersToARemovedElementWhateverHappens) {
  const Texts tags{"div", "button", "input", "slider", "toggle", "scrim"};
  const std::array keys{Key::tab, Key::enter, Key::escape, Key::down, Key::left, Key::page_down};
  std::mt19937 random(7);
  const auto any_element = [&]() -> Element& {
    const auto all = root.query_all("*");
    return all.empty() || random() % 4 == 0 ? root : *all[random() % all.size()];
  };
  const auto disturb = [&] { random() % 2 == 0 ? any_element().remove() : any_element().focus(); };
  for (int step = 0; step < 3000; ++step) {
    const Point at{static_cast<float>(random() % 120), static_cast<float>(random() % 120)};
    const std::string& tag = tags[random() % tags.size()];
    if (random() % 3 == 0 && root.query_all("*").size() < 20) {
      any_element().append(tag, {.modal = tag == "scrim"}).on(static_cast<Event>(random() % 4), disturb);
    }
    if (random() % 9 == 0) any_element().remove();
    document.handle({.kind = static_cast<InputKind>(random() % 9),
                     .position = at,
                     .key = keys[random() % keys.size()],
                     .text = "x"});
    document.refresh();
    for (const Element* held : {document.focused(), document.hovered(), document.pressed()}) {
      ASSERT_TRUE(held == nullptr || root.contains(held));
    }
    if (document.modal() != nullptr && document.focused() != nullptr) {
      ASSERT_TRUE(document.modal()->contains(document.focused()));
    }
  }
}

}  // namespace
}  // namespace isosweep::ui
