#include "client/screens/shell.hpp"

#include <system_error>
#include <utility>

#include "client/screens/dialogs.hpp"
#include "client/screens/files/file_error.hpp"
#include "client/screens/menu/hosting_screen.hpp"
#include "client/screens/router.hpp"

namespace isosweep::screens {
namespace {

Message broken_settings_warning(const settings::Translations& texts, const settings::BrokenSettings& broken) {
  std::string text =
      broken.line > 0 ? texts.get("settings.broken.line", {{"line", broken.line}}) : texts.get("settings.broken.file");
  if (!broken.kept_as.empty()) text += "\n" + texts.get("settings.broken.kept", {{"file", broken.kept_as}});
  return {texts.get("settings.broken.title"), text};
}

int modals_within(const ui::Element& element) {
  if (element.hidden()) return 0;
  int count = element.options().modal ? 1 : 0;
  for (const auto& child : element.children()) count += modals_within(*child);
  return count;
}

}  // namespace

Shell::Shell(Platform platform) : context_(std::move(platform)), applied_(context_.preferences.get()) {
  if (const auto& broken = context_.preferences.broken()) {
    context_.navigator.tell(broken_settings_warning(context_.texts, *broken));
  }
  if (context_.platform.storage_forbidden) context_.window.notify(context_.tr("storage.forbidden"));
  context_.window.document().on_activation = [this] { context_.play(audio::Sound::click); };
}

Shell::~Shell() {
  drop_screens();
  save_preferences();
}

void Shell::resize(ui::Size size, float display_scale) {
  display_scale_ = display_scale;
  context_.window.document().resize(size, static_cast<float>(applied_.ui_scale) / 100, display_scale);
  context_.window.request_redraw();
  for (const auto& screen : screens_) screen->resize(size);
}

void Shell::handle(const ui::Input& input) {
  if (input.kind == ui::InputKind::key_down && input.key == ui::Key::f11) {
    if (!input.repeat) context_.window.toggle_full_screen();
    return;
  }
  const bool consumed = context_.window.document().handle(input);
  if (screens_.empty()) return;
  if (input.kind == ui::InputKind::pointer_move && std::exchange(pointer_on_screen_, !consumed) && consumed) {
    screen()->handle({.kind = ui::InputKind::pointer_leave, .position = input.position});
  }
  if (!consumed) screen()->handle(input);
}

void Shell::update(Clock::time_point now) {
  context_.window.advance(now);
  // Layout must hold still under a slider that is being dragged.
  if (context_.preferences.get() != applied_ && context_.window.document().pressed() == nullptr) {
    apply_preferences();
    save_preferences();
  }
  if (awaiting_language_) apply_language();
  context_.profiles.update();
  if (auto route = context_.platform.take_route()) go_to(std::move(*route));
  for (const auto& screen : screens_) {
    if (!context_.navigator.changing()) screen->update(now);
  }
  change_layers();
  while (context_.navigator.changing()) change_screen();
  if (context_.platform.show_route) report_route();
}

void Shell::close() {
  confirm_end_of_hosting(context_, in_room(), [this] { context_.navigator.quit(); });
}

void Shell::apply_preferences() {
  const settings::Preferences before = std::exchange(applied_, context_.preferences.get());
  if (before.ui_scale != applied_.ui_scale) resize(context_.window.document().size(), display_scale_);
  if (before.language != applied_.language) awaiting_language_ = true;
  if (before.theme != applied_.theme) {
    load_theme(context_);
    for (const auto& screen : screens_) screen->appearance_changed();
  }
  context_.window.request_redraw();
}

void Shell::apply_language() {
  if (!load_language(context_)) return;
  awaiting_language_ = false;
  for (const auto& screen : screens_) screen->appearance_changed();
  translate_settings(context_);
}

void Shell::save_preferences() {
  try {
    context_.preferences.save();
  } catch (const std::system_error& error) {
    context_.window.notify(context_.tr("settings.not_saved", {{"detail", file_error_text(context_.texts, error)}}));
  }
}

void Shell::change_screen() {
  const ScreenMaker make = context_.navigator.take_next();
  drop_screens();
  context_.window.clear();
  std::unique_ptr<Screen> made = make(context_);
  if (!made) return;
  screens_.push_back(std::move(made));
  if (has_route(screen()->name())) context_.route = {std::string(screen()->name())};
  screen()->resize(context_.window.document().size());
  show_unread();
}

void Shell::change_layers() {
  const bool going_back = context_.navigator.take_back();
  const ScreenMaker over = context_.navigator.take_pushed();
  if ((!going_back && !over) || screens_.empty() || context_.navigator.changing()) return;
  if (going_back && screens_.size() == 1) return context_.navigator.leave();
  if (going_back) {
    // Its dialogs refer to it.
    context_.window.overlay().clear();
    screens_.pop_back();
    screen()->set_covered(false);
  } else {
    screen()->set_covered(true);
    screens_.push_back(over(context_));
  }
  screen()->resize(context_.window.document().size());
  context_.window.request_redraw();
}

void Shell::drop_screens() {
  while (!screens_.empty()) screens_.pop_back();
}

void Shell::go_to(Route route) {
  const Route before = std::exchange(context_.route, std::move(route));
  // The lobby that a room was entered from still has the passwords that were typed there.
  if (before.screen == "room" && context_.route.screen == "lobby" && in_room()) return context_.navigator.leave();
  context_.navigator.show(make_routed_screen, nullptr);
}

void Shell::report_route() {
  int layers = modals_within(context_.window.document().root());
  for (const auto& screen : screens_) {
    layers += screen != screens_.front() || screen->name() == "replay" || screen->name() == "practice" ||
                      screen->name() == "lesson"
                  ? 1
                  : 0;
  }
  if (reported_route_.first == context_.route && reported_route_.second == layers) return;
  reported_route_ = {context_.route, layers};
  context_.platform.show_route(context_.route, layers);
}

void Shell::show_unread() {
  std::deque<Message>& unread = context_.navigator.unread();
  if (unread.empty()) return;
  open_message(context_, unread.front(), [this, &unread] {
    unread.pop_front();
    show_unread();
  });
}

}  // namespace isosweep::screens
