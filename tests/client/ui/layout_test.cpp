#include <cmath>
#include <random>

#include "client/ui/paint/damage.hpp"
#include "client/ui/paint/mesh.hpp"
#include "client/ui/paint/paint.hpp"
#include "client/ui/text/text_layout.hpp"
#include "client/ui/text/unicode.hpp"
#include "page.hpp"

namespace isosweep::ui {
namespace {

using LayingOut = Page;

TEST_F(LayingOut, AColumnStacksWithPaddingGapsAndMargins) {
  style(":root { padding: 10px; gap: 0.25em; } a { height: 30px; } b { margin: 1px 2px; width: 50%; }");
  auto& first = add("a");
  auto& second = add("b", {.text = "hi"});
  EXPECT_EQ(box(first), (Rect{10, 10, 380, 30}));
  EXPECT_EQ(box(second), (Rect{12, 46, 190, 20}));
}

TEST_F(LayingOut, ARowSharesSpareRoomAndRespectsLimits) {
  style(
      ":root { flex-direction: row; align-items: center; } a, b, c { height: 100px; flex-grow: 1; } "
      "b { flex-grow: 2; } c { max-width: 40px; align-self: end; }");
  auto& a = add("a");
  auto& b = add("b");
  auto& c = add("c");
  EXPECT_EQ(box(a), (Rect{0, 100, 120, 100}));
  EXPECT_EQ(box(b), (Rect{120, 100, 240, 100}));
  EXPECT_EQ(box(c), (Rect{360, 200, 40, 100}));
}

TEST_F(LayingOut, AWrappingRowNarrowsAnItemThatIsWiderThanALine) {
  style(":root { flex-direction: row; flex-wrap: wrap; } a { width: 500px; }");
  EXPECT_EQ(box(add("a")).width, 400);
}

TEST_F(LayingOut, ARowWrapsItsItems) {
  style(
      "div { flex-direction: row; flex-wrap: wrap; gap: 10px; justify-content: end; } a { width: 150px; height: 20px; "
      "}");
  auto& row = add("div");
  row.append("a");
  row.append("a");
  auto& third = row.append("a");
  EXPECT_EQ(box(third), (Rect{250, 30, 150, 20}));
  EXPECT_EQ(box(row).height, 50);
}

TEST_F(LayingOut, AbsoluteElementsHangFromAnyEdgeAndFollowAResize) {
  style(
      "a, b, c { position: absolute; } a { right: 10px; bottom: 10%; width: 50px; height: 20px; } "
      "b { inset: 5px; } c { top: 0; }");
  auto& corner = add("a");
  auto& filling = add("b");
  auto& centred = add("c", {.text = "four"});
  EXPECT_EQ(box(corner), (Rect{340, 250, 50, 20}));
  EXPECT_EQ(box(centred), (Rect{180, 0, 40, 20}));
  document.resize({200, 600});
  EXPECT_EQ(box(filling), (Rect{5, 5, 190, 590}));
  EXPECT_TRUE(root.has_class("portrait"));
}

TEST_F(LayingOut, TextWrapsBesideAFixedItemAndSetsTheHeight) {
  style("div { flex-direction: row; width: 100px; } a { width: 30px; }");
  auto& row = add("div", {.text = "one two three"});
  row.append("a");
  EXPECT_EQ(box(row).height, 40);
  EXPECT_EQ(drawn_texts(), (Texts{"one two", "three"}));
}

TEST_F(LayingOut, OneLineTextEndsInAnEllipsisAfterAWholeCharacter) {
  style("p { width: 50px; white-space: nowrap; }");
  add("p", {.text = "abcq\u0301xyz"});
  add("p", {.text = "abcde"});
  EXPECT_EQ(drawn_texts(), (Texts{"abc…", "abcde"}));
}

TEST_F(LayingOut, ACardGivesWayWhereItsBodyScrolls) {
  style("b { overflow: auto; } a { height: 100px; }");
  auto& card = add("card");
  card.append("a");
  auto& body = card.append("b");
  for (int i = 0; i < 5; ++i) body.append("a");
  EXPECT_EQ(box(body), (Rect{0, 100, 400, 200}));
  EXPECT_EQ(body.placement().scroll_limit, 300);

  EXPECT_TRUE(document.handle({.kind = InputKind::wheel, .position = {9, 150}, .wheel = -100}));
  EXPECT_EQ(box(*body.children().back()).bottom(), 300);
  EXPECT_TRUE(visible_box(*body.children().front()).empty());

  click({397, 101});
  EXPECT_EQ(body.placement().scroll, 0);
}

TEST_F(LayingOut, ALogStaysAtItsEndUntilThePlayerScrollsAway) {
  style("div { height: 40px; overflow: auto; }");
  auto& log = add("div");
  log.scroll_to_end();
  for (int i = 0; i < 9; ++i) log.append("p", {.text = std::to_string(i)});
  EXPECT_EQ(box(*log.children().back()).bottom(), 40);
  EXPECT_LT(drawn_texts().size(), 5U);
  log.scroll_to(0);
  log.append("p", {.text = "new"});
  EXPECT_EQ(box(*log.children().front()).y, 0);
}

TEST_F(LayingOut, OnlyARealChangeAsksForAFrame) {
  auto& label = add("p", {.text = "same"});
  document.draw();
  label.set_text("same");
  label.set_class("absent", false);
  label.set_hidden(false);
  pointer(InputKind::pointer_move, {1, 1});
  EXPECT_FALSE(document.needs_redraw());
  label.set_text("other");
  EXPECT_TRUE(document.needs_redraw());
}

TEST_F(LayingOut, AChangedTextDamagesOnlyItsOwnSurroundings) {
  style("#clock { position: absolute; left: 100px; top: 100px; }");
  add("p", {.text = "steady"});
  auto& clock = add("p", {.id = "clock", .text = "9:59"});
  const DrawList before = document.draw();
  EXPECT_EQ(changed_area(before, before, measurer), Rect{});
  clock.set_text("10:00");
  EXPECT_EQ(changed_area(before, document.draw(), measurer), (Rect{80, 90, 90, 40}));
  clock.set_hidden(true);
  EXPECT_EQ(changed_area(before, document.draw(), measurer), std::nullopt);
}

TEST(Wrapping, KeepsEveryLetterAndFitsTheWidth) {
  const Texts pieces{"a", "bc", " ", " ", "한", "\n", "longword"};
  const EvenMeasurer measurer;
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    std::string text;
    for (auto count = random() % 20; count > 0; --count) text += pieces[random() % pieces.size()];
    const auto width = static_cast<float>(10 * (1 + random() % 12));
    std::string kept;
    for (auto line : wrap_lines(text, width, {20}, measurer)) {
      while (line.ends_with(' ')) line.pop_back();
      ASSERT_LE(measurer.width(line, {20}), width) << text;
      kept += line;
    }
    for (std::string* each : {&text, &kept})
      std::erase_if(*each, [](char letter) { return letter == ' ' || letter == '\n'; });
    ASSERT_EQ(kept, text);
  }
}

// Area times opacity.
double ink_of(const std::vector<gfx::Vertex>& mesh) {
  double ink = 0;
  for (std::size_t i = 0; i < mesh.size(); i += 3) {
    const Point a = mesh[i].position;
    const Point b = mesh[i + 1].position;
    const Point c = mesh[i + 2].position;
    const double opacity = (mesh[i].color.alpha + mesh[i + 1].color.alpha + mesh[i + 2].color.alpha) / (3 * 255.0);
    ink += opacity * std::abs((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2;
  }
  return ink;
}

TEST(Mesh, CoversExactlyTheShape) {
  EXPECT_NEAR(ink_of(mesh_of(DrawBox{{0, 0, 40, 20}, 0, gfx::rgb(0)})), 800, 0.01);
  // A chord that strays by a third of a pixel cuts off two thirds of that along its length.
  EXPECT_NEAR(ink_of(mesh_of(DrawBox{{0, 0, 40, 40}, 99, gfx::rgb(0)})), 3.1416 * 400, 3.1416 * 40 * 2 / 9);
  EXPECT_NEAR(ink_of(mesh_of(DrawBox{{0, 0, 40, 20}, 0, {}, 2, gfx::rgb(0)})), 800 - 36 * 16, 0.01);
}

TEST(Shape, StrokesAndFills) {
  const auto ring = rasterise(parse_shape("O 12 12 8"), 24);
  const auto disc = rasterise(parse_shape("O 12 12 8 F"), 24);
  EXPECT_EQ(ring[12 * 24 + 12], 0);
  EXPECT_EQ(disc[12 * 24 + 12], 255);
  EXPECT_GT(ring[12 * 24 + 4], 240);
  EXPECT_EQ(disc[0], 0);
}

TEST(Wrapping, ChineseBreaksBetweenCharactersButNotBeforeAStopAndKoreanAtSpaces) {
  const EvenMeasurer measurer;
  using Lines = std::vector<std::string>;
  EXPECT_EQ(wrap_lines("ab 这里有雷。请看（右边）", 70, {20}, measurer), (Lines{"ab 这里有", "雷。请看（右", "边）"}));
  EXPECT_EQ(wrap_lines("왼쪽은 내가 할게", 50, {20}, measurer), (Lines{"왼쪽은", "내가 할게"}));
}

TEST(Wrapping, ScriptsWithoutSpacesBreakBetweenWords) {
  // Thai, Lao, Khmer and Burmese.
  for (const std::string word : {"ประเทศ", "ປະເທດ", "ប្រទេស", "နိုင်ငံ"}) {
    std::string text;
    std::vector<std::size_t> ends(4);
    for (std::size_t& end : ends) end = text.append(word).size();
    EXPECT_EQ(line_breaks(text), ends) << word;
  }
}

TEST(Wrapping, FollowsUnicodeAtHyphensNumbersAndHardSpaces) {
  using Offsets = std::vector<std::size_t>;
  EXPECT_EQ(line_breaks("no-guess 1-2-1"), (Offsets{3, 9, 14}));
  EXPECT_EQ(line_breaks("5\u00A0s left !"), (Offsets{5, 11}));
  EXPECT_EQ(line_breaks("a\u200Bb"), (Offsets{4, 5}));
  EXPECT_EQ(line_breaks("\xFF\xE0 z"), (Offsets{3, 4}));
  EXPECT_EQ(line_breaks(""), Offsets{0});
}

}  // namespace
}  // namespace isosweep::ui
