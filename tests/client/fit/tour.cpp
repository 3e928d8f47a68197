#include "tests/client/fit/tour.hpp"

#include <gtest/gtest.h>

#include <array>
#include <map>

#include "client/desktop/fonts/installed_fonts.hpp"
#include "tests/client/fit/misfits.hpp"

namespace isosweep::fit {
namespace {

constexpr std::array<ui::Size, 3> phones{{{360, 640}, {640, 360}, {750, 340}}};
// Walking is done where everything is displayed that a phone has.
constexpr ui::Size walking_size = phones.front();
// An unoptimised build would take minutes over every interface size, so it tries the smallest and the largest.
#ifdef NDEBUG
constexpr int scale_step = 1;
#else
constexpr int scale_step = settings::max_ui_scale - settings::min_ui_scale;
#endif

bool on_display(const ui::Element* element) {
  return element == nullptr || (element->displayed() && on_display(element->parent()));
}

}  // namespace

void Tour::start_in_page(screens::ScreenMaker first, const std::function<void(screens::Platform&)>& prepare) {
  screens::Platform platform;
  platform.origin = session::Address{.host = "wordy.example.org"};
  platform.pick_file = [](std::size_t /*max_bytes*/, const auto& on_picked) { on_picked({"wordy.txt", "no board"}); };
  platform.touch = true;
  platform.max_local_tiles = 256 * 256;
  start(std::move(platform), std::move(first), prepare);
}

void Tour::start_on_desktop(screens::ScreenMaker first, const std::function<void(screens::Platform&)>& prepare) {
  screens::Platform platform;
  platform.folders = {"client/fit", "client/app"};
  start(std::move(platform), std::move(first), prepare);
}

void Tour::start(screens::Platform platform, screens::ScreenMaker first,
                 const std::function<void(screens::Platform&)>& prepare) {
  static const auto fonts = std::make_shared<const desktop::InstalledFonts>();
  platform.fonts = fonts;
  platform.locales = {language_};
  platform.transport = platform.local_rooms = server_;
  if (prepare) prepare(platform);
  shell_.emplace(std::move(platform));
  shell_->resize(walking_size);
  context().navigator.show(std::move(first));
  settle();
}

void Tour::settle() {
  for (int pass = 0; pass < 6; ++pass) shell_->update(now_ += std::chrono::milliseconds(120));
  context().window.document().refresh();
}

ui::Element& Tour::find(const std::string& selector) {
  for (ui::Element* element : context().window.document().root().query_all(selector)) {
    if (on_display(element)) return *element;
  }
  throw std::runtime_error("nothing on the screen \"" + std::string(shell_->screen()->name()) + "\" is " + selector);
}

void Tour::press(const std::string& selector) {
  ui::Element& element = find(selector);
  element.emit(element.options().submits ? ui::Event::submit : ui::Event::click);
  settle();
}

void Tour::press_key(ui::Key key) {
  for (const auto kind : {ui::InputKind::key_down, ui::InputKind::key_up}) shell_->handle({.kind = kind, .key = key});
  settle();
}

void Tour::click_tile(TilePos tile, ui::Button button) {
  const nlohmann::json board = scene();
  const auto along = [&](std::size_t axis) {
    return board["origin"][axis].get<float>() + static_cast<float>(tile.x) * board["x_step"][axis].get<float>() +
           static_cast<float>(tile.y) * board["y_step"][axis].get<float>();
  };
  const bool raised = !is_number(cell_from_symbol(board["rows"][tile.y].get<std::string>()[tile.x]).value());
  const ui::Point at{along(0), along(1) - (raised ? board["lift"].get<float>() : 0)};
  for (const auto kind : {ui::InputKind::pointer_move, ui::InputKind::pointer_down, ui::InputKind::pointer_up})
    shell_->handle({.kind = kind, .position = at, .button = button});
  settle();
}

// No time passes, so that what shows for a few seconds stays.
void Tour::set_window(ui::Size size, int ui_scale) {
  context().preferences.change([&](settings::Preferences& preferences) { preferences.ui_scale = ui_scale; });
  if (size != context().window.document().size()) shell_->resize(size);
  shell_->update(now_);
}

namespace {

void expect_names(const std::vector<ui::AccessNode>& nodes, const std::string& where) {
  for (const ui::AccessNode& node : nodes) {
    EXPECT_FALSE(node.focusable && node.role != "text" && node.name.empty())
        << "At " << where << ", a screen reader finds no name for the " << node.role << " at " << node.box.x << ','
        << node.box.y;
    expect_names(node.children, where);
  }
}

}  // namespace

void Tour::look_at(const std::string& selector, const std::string& occasion) {
  for (const ui::Element* shown = &find(selector); shown != nullptr; shown = shown->parent()) seen_.insert(shown->id());
  seen_.emplace(shell_->screen()->name());

  expect_names(ui::access_tree(context().window.document(), screens::control_names(context())), selector);

  std::map<std::string, std::string> places;  // by misfit
  for (const ui::Size size : phones) {
    float last_rem = 0;
    for (int scale = settings::min_ui_scale; scale <= settings::max_ui_scale; scale += scale_step) {
      // Text has whole sizes, so several interface sizes give the same layout.
      const float rem = ui::base_font_size(size, static_cast<float>(scale) / 100);
      if (std::exchange(last_rem, rem) == rem) continue;
      set_window(size, scale);
      const std::vector<std::string> misfits = find_misfits(context().window.document());
      for (const std::string& misfit : std::set(misfits.begin(), misfits.end())) {
        places[misfit] += ' ' + std::to_string(std::lround(size.width)) + 'x' +
                          std::to_string(std::lround(size.height)) + '@' + std::to_string(scale) + '%';
      }
    }
  }
  std::string report;
  for (const auto& [misfit, where] : places) report.append("\n  ").append(misfit).append(" at").append(where);
  EXPECT_TRUE(places.empty()) << "At " << selector << ' ' << occasion << ':' << report;
  set_window(walking_size, 100);
  settle();
}

}  // namespace isosweep::fit
