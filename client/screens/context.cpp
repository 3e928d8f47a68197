#include "client/screens/context.hpp"

#include <system_error>
#include <utility>

#include "client/assets/assets.hpp"
#include "client/platform/font_lookup.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/menu/title_screen.hpp"
#include "client/settings/settings_file.hpp"

namespace isosweep::screens {
namespace {

ui::FontFinder system_font_finder() {
  return [lookup = std::make_shared<platform::FontLookup>()](char32_t character,
                                                             int weight) -> std::optional<ui::FontFile> {
    const auto font = lookup->find(character, weight);
    if (!font) return std::nullopt;
    return ui::FontFile{font->path, font->index};
  };
}

std::string describe_broken(const Context& context, const settings::BrokenSettings& broken) {
  std::string text = broken.line > 0 ? context.tr("settings.broken.line", {{"line", broken.line}})
                                     : context.tr("settings.broken.file");
  if (!broken.kept_as.empty()) text += "\n" + context.tr("settings.broken.kept", {{"file", broken.kept_as.string()}});
  return text;
}

}  // namespace

Context::Context(Services services)
    : services_(std::move(services)),
      fonts_(system_font_finder()),
      document_(fonts_, services_.clipboard),
      stage_(&document_.root().append("stage")),
      page_(&stage_->append("page")),
      overlay_(&document_.root().append("overlay")),
      notice_(&document_.root().append("p", {.id = "notice", .hidden = true})) {
  const auto loaded =
      services_.settings_file.empty() ? settings::LoadedSettings{} : settings::load_settings(services_.settings_file);
  preferences_ = applied_ = saved_ = loaded.preferences;
  load_appearance();
  if (loaded.broken) pending_message_ = {tr("settings.broken.title"), describe_broken(*this, *loaded.broken)};
  document_.on_activation = [this] { play(audio::Sound::click); };
}

Context::~Context() {
  screen_.reset();
  save_preferences();
}

std::string Context::tr(std::string_view key, settings::Arguments arguments) const {
  return translations_.get(key, arguments);
}

settings::Language Context::language() const {
  return applied_.language != settings::Language::automatic ? applied_.language
                                                            : settings::language_for(services_.locales);
}

void Context::change_preferences(const std::function<void(settings::Preferences&)>& change) { change(preferences_); }

void Context::notify(std::string text) {
  notice_->set_text(std::move(text));
  notice_->set_hidden(false);
  notice_until_ = now_ + std::chrono::seconds(4);
}

void Context::request_redraw() {
  redraw_requested_ = true;
  document_.invalidate_picture();
}

bool Context::take_redraw_request() { return std::exchange(redraw_requested_, false); }

void Context::show(ScreenMaker next) { next_ = std::move(next); }

void Context::show(ScreenMaker next, ScreenMaker back) {
  next_ = std::move(next);
  back_ = std::move(back);
}

void Context::leave(std::string reason) { leave_with({tr("common.left_game"), std::move(reason)}); }

void Context::leave_with(Message message) {
  next_ = back_ ? std::exchange(back_, nullptr) : make_title_screen;
  if (!message.text.empty()) pending_message_ = std::move(message);
}

void Context::resize(ui::Size size) {
  document_.resize(size, static_cast<float>(applied_.ui_scale) / 100);
  request_redraw();
  if (screen_) screen_->resize(size);
}

void Context::handle(const ui::Input& input) {
  const bool consumed = document_.handle(input);
  if (!screen_) return;
  if (input.kind == ui::InputKind::pointer_move && std::exchange(pointer_on_screen_, !consumed) && consumed) {
    screen_->handle({.kind = ui::InputKind::pointer_leave, .position = input.position});
  }
  if (!consumed) screen_->handle(input);
}

void Context::update(Clock::time_point now) {
  now_ = now;
  // Layout must hold still under a slider that is being dragged.
  if (preferences_ != saved_ && document_.pressed() == nullptr) {
    apply_preferences();
    save_preferences();
  }
  if (screen_ && !next_) screen_->update(now);
  while (next_) change_screen();
  if (now >= notice_until_) notice_->set_hidden(true);
}

std::string Context::window_title() const { return title_.empty() ? "Isosweep" : title_ + " - Isosweep"; }

void Context::load_appearance() {
  using settings::Theme;
  translations_ = settings::Translations(settings::parse_strings(assets::string_files(name_of(language()))));
  document_.set_sheet(ui::StyleSheet(assets::style_sheets(name_of(applied_.theme))));
  for (const Theme theme : {Theme::dark, Theme::light, Theme::contrast}) {
    document_.root().set_class(name_of(theme), theme == applied_.theme);
  }
}

void Context::apply_preferences() {
  const settings::Preferences before = std::exchange(applied_, preferences_);
  if (before.ui_scale != applied_.ui_scale) resize(document_.size());
  if (before.theme != applied_.theme || before.language != applied_.language) {
    load_appearance();
    if (screen_) screen_->appearance_changed();
    if (before.language != applied_.language) translate_settings(*this);
  }
  request_redraw();
}

void Context::save_preferences() {
  const settings::Preferences before = std::exchange(saved_, preferences_);
  if (services_.settings_file.empty() || before == saved_) return;
  try {
    settings::save_settings(services_.settings_file, before, saved_);
  } catch (const std::system_error& error) {
    notify(tr("settings.not_saved", {{"detail", error.code().message()}}));
  }
}

void Context::change_screen() {
  const ScreenMaker make = std::exchange(next_, nullptr);
  screen_.reset();
  overlay_->clear();
  // A fresh page, because the old screen may have listened on its own.
  page_->remove();
  page_ = &stage_->append("page");
  title_.clear();
  request_redraw();
  screen_ = make(*this);
  if (!screen_) return;
  screen_->resize(document_.size());
  if (!pending_message_.text.empty()) open_message(*this, pending_message_.title, pending_message_.text);
  pending_message_ = {};
}

}  // namespace isosweep::screens
