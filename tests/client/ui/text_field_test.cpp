#include <algorithm>
#include <random>

#include "client/ui/text/text_edit.hpp"
#include "page.hpp"

namespace isosweep::ui {
namespace {

class Typing : public Page {
 protected:
  Element& field(ElementOptions options = {}) {
    auto& input = add("input", std::move(options));
    input.focus();
    return input;
  }
};

TEST_F(Typing, BackspaceErasesWholeCharacters) {
  auto& input = field();
  type("ê한");
  type("🇰🇷");
  type("👩\u200d💻");
  for (const char* left : {"ê한🇰🇷", "ê한", "ê", "", ""}) {
    press(Key::backspace);
    EXPECT_EQ(input.value(), left);
  }
}

TEST_F(Typing, PartsOfACharacterThatArriveApartAreComposed) {
  auto& input = field();
  for (const char* part : {"e", "\u0302", "\u1112", "\u1161", "\u11ab"}) type(part);
  EXPECT_EQ(input.value(), "ê한");
}

TEST_F(Typing, TheLeftArrowGoesForwardInRightToLeftText) {
  auto& input = field({.value = "אב"});
  press(Key::home);
  press(Key::left);
  press(Key::del);
  EXPECT_EQ(input.value(), "א");
}

TEST_F(Typing, ControlJumpsAndErasesByWords) {
  auto& input = field({.value = "왼쪽 side, mine"});
  press(Key::backspace, true);
  EXPECT_EQ(input.value(), "왼쪽 side, ");
  press(Key::left, true);
  type("|");
  press(Key::home);
  press(Key::del, true);
  EXPECT_EQ(input.value(), " |side, ");
}

TEST_F(Typing, ASelectionIsCutCopiedAndReplaced) {
  auto& input = field({.value = "one two"});
  press(Key::left, true, true);
  press(Key::x, true);
  EXPECT_EQ(clipboard, "two");
  press(Key::home);
  press(Key::v, true);
  EXPECT_EQ(input.value(), "twoone ");
  press(Key::a, true);
  type("z");
  EXPECT_EQ(input.value(), "z");
}

TEST_F(Typing, APasteBecomesOneCleanLine) {
  auto& input = field();
  clipboard = "\r\na\r\nb\u202e\x07\xff\r\n";
  press(Key::v, true);
  EXPECT_EQ(input.value(), "a b\ufffd");
}

TEST_F(Typing, TheLimitNeverSplitsACharacter) {
  auto& input = field({.max_length = 3});
  type("ab🇰🇷");
  EXPECT_EQ(input.value(), "ab");
  clipboard = std::string(1'000'000, 'x');
  press(Key::v, true);
  EXPECT_EQ(input.value(), "abx");
}

TEST_F(Typing, AMaskedFieldIsNeitherShownNorCopied) {
  auto& input = field({.value = "ê한x", .masked = true});
  press(Key::a, true);
  press(Key::x, true);
  EXPECT_EQ(clipboard, "");
  EXPECT_EQ(input.value(), "ê한x");
  EXPECT_EQ(drawn_texts(), Texts{"•••"});
}

TEST_F(Typing, ThePointerPlacesTheCaretAndSelects) {
  auto& input = add("input", {.value = "one two three"});
  click({32, 5});
  type("!");
  EXPECT_EQ(input.value(), "one! two three");
  pointer(InputKind::pointer_down, {1, 5});
  pointer(InputKind::pointer_move, {49, 200});
  pointer(InputKind::pointer_up, {49, 200});
  press(Key::del);
  EXPECT_EQ(input.value(), "two three");
  document.handle({.kind = InputKind::pointer_down, .position = {60, 5}, .clicks = 2});
  type("3");
  EXPECT_EQ(input.value(), "two 3");
}

TEST_F(Typing, TheCaretStaysInSightInALongText) {
  field({.value = std::string(100, 'x')});
  for (const DrawCommand& command : document.draw()) {
    if (const auto* caret = std::get_if<DrawBox>(&command); caret != nullptr && !caret->rect.empty()) {
      EXPECT_EQ(caret->rect.right(), 400);
      return;
    }
  }
  FAIL() << "no caret was drawn";
}

TEST_F(Typing, UnfinishedTextShowsAtTheCaretButIsNotTheValue) {
  auto& input = field({.value = "ab"});
  press(Key::left);
  document.set_composition("하");
  EXPECT_EQ(drawn_texts(), Texts{"a하b"});
  EXPECT_EQ(input.value(), "ab");
}

TEST_F(Typing, TheKeyThatOpensAFieldIsNotTypedIntoIt) {
  auto& input = add("input");
  EXPECT_FALSE(document.handle({.kind = InputKind::key_down, .key = Key::t}));
  input.focus();
  type("t");
  EXPECT_TRUE(document.handle({.kind = InputKind::key_down, .key = Key::w}));
  type("w");
  EXPECT_EQ(input.value(), "w");
}

TEST(TextEdit, KeepsItsCaretBetweenCharactersAndItsTextWithinTheLimit) {
  const Texts pieces{"a", " ", "한", "\u0301", "🇰", "\u200d", "👩", "\xc3", "\u1161", "ab cd"};
  std::mt19937 random(3);
  TextEdit edit(12);
  for (int step = 0; step < 5000; ++step) {
    const auto motion = static_cast<Motion>(random() % 6);
    const auto action = random() % 4;
    if (action == 0) edit.move(motion, random() % 2 == 0);
    if (action == 1) edit.erase(motion);
    if (action >= 2) edit.insert(pieces[random() % pieces.size()]);
    const auto boundaries = character_boundaries(edit.text());
    for (const std::size_t offset : {edit.caret(), edit.selection_start()}) {
      ASSERT_TRUE(std::binary_search(boundaries.begin(), boundaries.end(), offset)) << edit.text();
    }
    ASSERT_LE(code_points(edit.text()).size(), 12U);
  }
}

}  // namespace
}  // namespace isosweep::ui
