#include "client/screens/keymap.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>

namespace isosweep::screens {
namespace {

// A US keyboard on which the keys of `places` type `characters`.
ui::KeyboardLayout layout_with(std::u32string_view places, std::u32string_view characters) {
  ui::KeyboardLayout layout = ui::us_layout();
  for (std::size_t index = 0; index < places.size(); ++index)
    layout[ui::us_place_of(places[index])] = {characters[index]};
  return layout;
}

std::optional<Action> pressing(const ui::KeyboardLayout& layout, ui::Key place) {
  const auto cap = layout.find(place);
  const ui::Key meaning = cap != layout.end() ? ui::shortcut_key(cap->second.plain, place) : place;
  return Keymap(layout).action({.kind = ui::InputKind::key_down, .key = meaning, .place = place});
}

TEST(Keymap, PanningGoesByPlaceAndLettersByTheirSign) {
  const ui::KeyboardLayout french = layout_with(U"qwaz;m", U"azqwm,");
  EXPECT_EQ(pressing(french, ui::Key::w), Action::pan_up);
  EXPECT_EQ(Keymap(french).label(Action::pan_up), "Z");
  EXPECT_EQ(pressing(french, ui::Key::semicolon), Action::marker);
  EXPECT_EQ(pressing(french, ui::Key::m), std::nullopt);
}

TEST(Keymap, ALetterThatTheLayoutLacksOrPansWithGoesToItsUsPlace) {
  const ui::KeyboardLayout russian = layout_with(U"f", U"а");
  EXPECT_EQ(pressing(russian, ui::Key::f), Action::flag);
  EXPECT_EQ(Keymap(russian).label(Action::flag), "А");
  const ui::KeyboardLayout swapped = layout_with(U"ef", U"fe");
  EXPECT_EQ(pressing(swapped, ui::Key::e), Action::turn_right);
  EXPECT_EQ(pressing(swapped, ui::Key::f), Action::flag);
  EXPECT_EQ(Keymap(swapped).label(Action::flag), "E");
}

TEST(Keymap, OnAnyLayoutEveryActionHasAKeyAndItsLabelIsOnThatKey) {
  std::mt19937 random(9);
  std::vector<ui::KeyCap> caps;
  for (const auto& key : ui::us_layout()) caps.push_back(key.second);
  for (int round = 0; round < 30; ++round) {
    std::shuffle(caps.begin(), caps.end(), random);
    ui::KeyboardLayout layout = ui::us_layout();
    for (char32_t index = 0; auto& key : layout) {
      key.second = random() % 4 == 0 ? ui::KeyCap{U'ア' + index} : caps[index];
      ++index;
    }
    const Keymap keymap(layout);
    std::set<Action> found;
    for (ui::Key place = ui::Key::a; place <= ui::Key::page_down; place = ui::key_after(place, 1)) {
      const auto action = pressing(layout, place);
      if (!action) continue;
      const std::string label = keymap.label(*action);
      const bool shifted = layout.contains(place) && label == ui::label_of(layout[place].shifted);
      if (shifted || label.starts_with(ui::label_of(place, layout))) found.insert(*action);
    }
    ASSERT_EQ(found.size(), static_cast<std::size_t>(Action::pause)) << "round " << round;
  }
}

TEST(Keymap, AKeyThatIsInUseIsExchanged) {
  ReboundKeys keys;
  EXPECT_EQ(rebind(keys, ui::us_layout(), Action::flag, ui::Key::j), std::nullopt);
  EXPECT_EQ(rebind(keys, ui::us_layout(), Action::hint, ui::Key::w), Action::pan_up);
  EXPECT_EQ(keys, (ReboundKeys{{"flag", "j"}, {"hint", "w"}, {"pan_up", "h"}}));
  EXPECT_EQ(Keymap(ui::us_layout(), keys).action_at(ui::Key::f), std::nullopt);
}

TEST(Keymap, AFileThatClashesOrTalksNonsenseLeavesEveryActionAKeyOfItsOwn) {
  const Keymap keymap(ui::us_layout(),
                      {{"flag", "w"}, {"hint", "w"}, {"marker", "esc"}, {"chat", "banana"}, {"jump", "j"}});
  EXPECT_EQ(keymap.label(Action::flag) + keymap.label(Action::hint) + keymap.label(Action::marker), "WHM");
  for (const Action action : rebindable_actions()) EXPECT_EQ(keymap.action_at(keymap.main_key(action)), action);
  EXPECT_EQ(keymap.action_at(ui::Key::escape), Action::back);
}

TEST(Keymap, AnyRebindingTakesEffectAndMovesAtMostOneOtherAction) {
  std::mt19937 random(14);
  const std::vector<Action> actions = rebindable_actions();
  const ui::KeyboardLayout french = layout_with(U"qwaz;m", U"azqwm,");
  ReboundKeys keys;
  for (int round = 0; round < 150; ++round) {
    if (round % 15 == 0) keys.clear();
    const Action action = actions[random() % actions.size()];
    const ui::Key place = ui::key_after(ui::Key::a, round % static_cast<int>(ui::Key::page_down));
    if (is_reserved(place)) continue;
    const Keymap before(french, keys);
    const std::optional<Action> moved = rebind(keys, french, action, place);
    const Keymap after(french, keys);
    for (const Action other : actions) {
      const ui::Key expected = other == action ? place : before.main_key(other == moved ? action : other);
      ASSERT_EQ(after.main_key(other), expected) << "round " << round << ": " << name_of(other);
      ASSERT_EQ(after.action_at(expected), other);
    }
  }
}

}  // namespace
}  // namespace isosweep::screens
