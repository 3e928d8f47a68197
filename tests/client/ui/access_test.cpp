#include "client/ui/access/access_tree.hpp"
#include "client/ui/access/announcer.hpp"
#include "tests/client/ui/page.hpp"

namespace isosweep::ui {
namespace {

class Access : public Page {
 protected:
  std::string outline() {
    document.refresh();
    return outline_of(access_tree(document, [](std::string_view name) { return name == "close" ? "Close" : ""; }));
  }
  static std::string outline_of(const std::vector<AccessNode>& nodes) {
    std::string text;
    for (const AccessNode& node : nodes) {
      text += (text.empty() ? "" : " ") + node.role + ':' + node.name + (node.value.empty() ? "" : '=' + node.value) +
              (node.checked.value_or(false) ? "+" : "") +
              (node.children.empty() ? "" : '(' + outline_of(node.children) + ')');
    }
    return text;
  }
};

TEST_F(Access, FollowsFromWhatElementsDeclareAndKeepsToAModalOne) {
  Element& field = root.append("div");
  field.append("label", {.text = "Password"});
  field.append("input", {.value = "sesame", .masked = true});
  root.append("toggle", {.text = "Hints", .checked = true});
  Element& close = root.append("button", {.icon = "close"});
  root.append("p", {.text = "Secret", .hidden = true});
  EXPECT_EQ(outline(), "text:Password textbox:Password switch:Hints+ button:Close");

  int clicks = 0;
  close.on(Event::click, [&] { ++clicks; });
  reach_element(document, close.serial(), true);
  Element& dialog = root.append("scrim", {.modal = true}).append("dialog");
  dialog.append("h2", {.text = "Sure?"});
  dialog.append("button", {.text = "Yes"});
  EXPECT_EQ(outline(), "dialog:Sure?(heading:Sure? button:Yes)");
  reach_element(document, close.serial(), true);
  EXPECT_EQ(clicks, 1);
}

TEST_F(Access, ACrowdIsRationedAndACountdownIsSaidOnce) {
  using namespace std::chrono_literals;
  using Lines = std::vector<std::string>;
  Announcer announcer;
  const Announcer::TimePoint start = std::chrono::steady_clock::now();
  Element& banner = document.root().append("p", {.live = Live::own});
  for (const char* text : {"Frozen for 10", "Frozen for 9", "Go on"}) {
    banner.set_text(text);
    announcer.follow(document.root());
  }
  for (int line = 0; line < 50; ++line) announcer.say(Live::news, "Hi");
  announcer.say(Live::all, "Bo joined");
  announcer.say(Live::own, "flag");
  EXPECT_EQ(announcer.take(start, Live::news).lines, (Lines{"Frozen for 10", "Go on", "Hi", "Hi", "Hi", "flag"}));
  EXPECT_EQ(announcer.take(start + 5s, Live::news).left_out, 0);
  EXPECT_EQ(announcer.take(start + 6s, Live::news).left_out, 47);
}

}  // namespace
}  // namespace isosweep::ui
