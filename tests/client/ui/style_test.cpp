#include "page.hpp"

namespace isosweep::ui {
namespace {

using Styling = Page;

TEST_F(Styling, IdBeatsClassBeatsTagAndLaterBeatsEarlier) {
  style("#one { color: #010101; } .a { color: #020202; } .a { color: #030303; } p { color: #040404; }");
  auto& with_id = add("p", {.id = "one", .classes = {"a"}});
  auto& with_class = add("p", {.classes = {"a"}});
  auto& plain = add("p");
  document.refresh();
  EXPECT_EQ(with_id.style().color, gfx::rgb(0x010101));
  EXPECT_EQ(with_class.style().color, gfx::rgb(0x030303));
  EXPECT_EQ(plain.style().color, gfx::rgb(0x040404));
}

TEST_F(Styling, FontAndColourAreInheritedButBackgroundsAreNot) {
  style("div { color: #f00; font-weight: 700; font-size: 2em; background: #00ff0080; } p { font-size: 50%; }");
  auto& child = add("div").append("p");
  document.refresh();
  EXPECT_EQ(child.style().color, gfx::rgb(0xff0000));
  EXPECT_EQ(child.style().font, (Font{20, 700}));
  EXPECT_EQ(child.style().background.color.alpha, 0);
  EXPECT_EQ(child.parent()->style().background.color, gfx::rgb(0x00ff00, 0x80));
}

TEST_F(Styling, AChildSelectorSkipsGrandchildren) {
  auto& outer = add("div", {.id = "outer"});
  auto& child = outer.append("p");
  auto& grandchild = outer.append("div").append("p");
  EXPECT_EQ(root.query_all("#outer > p"), std::vector{&child});
  EXPECT_EQ(root.query_all("#outer p"), (std::vector{&child, &grandchild}));
  EXPECT_EQ(root.query("button"), nullptr);
  EXPECT_THROW((void)root.get("button"), std::out_of_range);
}

TEST_F(Styling, StatesFollowThePointerAndTheFocus) {
  style(R"(button { height: 20px; color: #000; } button:focus { color: #111; } button:hover { color: #222; }
           button:active { color: #333; } button:disabled { color: #444; } div:hover p { color: #555; })");
  auto& group = add("div");
  auto& button = group.append("button");
  auto& sibling = group.append("p");
  const auto shade = [&](const Element& element) {
    document.refresh();
    return element.style().color.red;
  };
  press(Key::tab);
  EXPECT_EQ(shade(button), 0x11);
  pointer(InputKind::pointer_move, {5, 5});
  EXPECT_EQ(shade(button), 0x22);
  EXPECT_EQ(shade(sibling), 0x55);
  pointer(InputKind::pointer_down, {5, 5});
  EXPECT_EQ(shade(button), 0x33);
  button.set_disabled(true);
  EXPECT_EQ(shade(button), 0x44);
}

TEST_F(Styling, ALaterSheetRedefinesVariables) {
  const StyleSheet sheet(
      {":root { --ink: #111; --text: var(--ink); } p { color: var(--text); }", "/* theme */ :root { --ink: #eee; }"});
  document.set_sheet(sheet);
  auto& paragraph = add("p");
  document.refresh();
  EXPECT_EQ(paragraph.style().color, gfx::rgb(0xeeeeee));
  EXPECT_EQ(sheet.color("--text"), gfx::rgb(0xeeeeee));
}

TEST_F(Styling, AnElementsOwnColourAndDeclarationsBeatTheSheet) {
  style("#dot { color: #111; width: 10px; } p { background: currentcolor; }");
  auto& dot = add("div", {.id = "dot"});
  auto& inner = dot.append("p");
  dot.set_color(gfx::rgb(0xabcdef));
  dot.set_style("width: 30px");
  EXPECT_EQ(box(dot).width, 30);
  EXPECT_EQ(inner.style().resolve(inner.style().background), gfx::rgb(0xabcdef));
}

TEST_F(Styling, AChangeWhileHiddenShowsAfterwards) {
  style(".on p { color: #fff; }");
  auto& group = add("div");
  auto& paragraph = group.append("div", {.hidden = true}).append("p");
  document.refresh();
  group.set_class("on");
  document.refresh();
  paragraph.parent()->set_hidden(false);
  document.refresh();
  EXPECT_EQ(paragraph.style().color, gfx::rgb(0xffffff));
}

TEST(StyleSheet, AnErrorNamesItsCause) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"p { colour: #fff; }", "'p': unknown property 'colour'"},
      {"p { color: #ggg; }", "'#ggg' is not a colour"},
      {"p { width: 3; }", "'3' is not a length"},
      {"p { display: grid; }", "unknown value 'grid'"},
      {"p:visited { }", "unknown state"},
      {"p { color: var(--x); }", "unknown variable '--x'"},
      {"p { --x: var(--x); color: var(--x); }", "refers to itself"},
      {"p { color: #fff; a { }", "unbalanced braces"},
      {"/* open", "not closed"},
      {"p { shape: \"M 1\"; }", "mid-command"},
      {"p { shape: \"L 1 1\"; }", "starts with M"},
  };
  for (const auto& [source, cause] : cases) {
    try {
      const StyleSheet sheet({source});
      ADD_FAILURE() << "accepted " << source;
    } catch (const StyleError& error) {
      EXPECT_NE(std::string_view(error.what()).find(cause), std::string_view::npos) << error.what();
    }
  }
}

TEST(BaseFont, FollowsTheWidthBetweenAMinimumAndACapByHeight) {
  EXPECT_EQ(base_font_size({1200, 800}, 1), 16);
  EXPECT_EQ(base_font_size({2560, 1440}, 1), 34);
  EXPECT_EQ(base_font_size({600, 900}, 1), 14);
  EXPECT_EQ(base_font_size({3440, 800}, 1), 20);
  EXPECT_EQ(base_font_size({1200, 800}, 1.5F), 24);
}

TEST(BaseFont, GrowsOnlyAsFarAsASmallWindowHasRoom) {
  EXPECT_EQ(base_font_size({360, 640}, 1.25F), 18);
  EXPECT_EQ(base_font_size({360, 640}, 2), 20);
  EXPECT_EQ(base_font_size({1920, 1080}, 2, 3), 60);
  EXPECT_EQ(base_font_size({200, 200}, 2), 14);
  EXPECT_EQ(base_font_size({1200, 800}, 2), 32);
}

TEST(LandscapeArea, TurnsAPortraitWindowsProportionsRound) {
  EXPECT_EQ(landscape_area({600, 900}), (Rect{0, 250, 600, 400}));
  EXPECT_EQ(landscape_area({900, 600}), (Rect{0, 0, 900, 600}));
}

}  // namespace
}  // namespace isosweep::ui
