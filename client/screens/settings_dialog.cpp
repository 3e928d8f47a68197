#include <cmath>

#include "client/screens/dialogs.hpp"
#include "client/screens/game/options/key_dialog.hpp"

namespace isosweep::screens {
namespace {

using settings::Preferences;

template <typename Enum>
void append_enum_setting(Context& context, ui::Element& parent, const std::string& key, Enum Preferences::* member,
                         const std::vector<Enum>& values) {
  auto& field = parent.append("div", {.classes = {"field"}});
  field.append("label", {.text = context.tr("settings." + key)});
  std::vector<Choice> choices;
  std::size_t chosen = 0;
  for (const Enum value : values) {
    if (value == context.preferences.get().*member) chosen = choices.size();
    const std::string_view name = name_of(value);
    choices.push_back({(key + "-").append(name), context.tr(("settings." + key + ".").append(name))});
  }
  append_choices(field, choices, chosen, [&context, member, values](std::size_t index) {
    context.preferences.change([&](Preferences& preferences) { preferences.*member = values[index]; });
  });
}

ui::Element& append_percent_setting(Context& context, ui::Element& parent, int Preferences::* member,
                                    ui::ElementOptions options) {
  auto& field = parent.append("div", {.classes = {"field"}});
  field.append("label", {.text = context.tr("settings." + options.id)});
  auto& row = field.append("div", {.classes = {"row"}});
  options.classes = {"grow"};
  options.step = 5;
  options.number = context.preferences.get().*member;
  auto& slider = row.append("slider", std::move(options));
  auto& amount = row.append(
      "p",
      {.classes = {"amount"}, .text = context.tr("common.percent", {{"number", context.preferences.get().*member}})});
  return slider.on(ui::Event::change, [&context, &slider, &amount, member] {
    const int percent = static_cast<int>(std::lround(slider.number()));
    context.preferences.change([&](Preferences& preferences) { preferences.*member = percent; });
    amount.set_text(context.tr("common.percent", {{"number", percent}}));
  });
}

void append_scale_limit(Context& context, ui::Element& field) {
  auto& line = field.append("small", {.id = "scale-limit", .hidden = true});
  context.window.keep_calling(field, [&context, &line] {
    const std::optional<float> limit = context.window.document().scale_limit();
    line.set_hidden(!limit);
    if (limit) line.set_text(context.tr("settings.ui_scale.limit", {{"number", std::lround(*limit * 100)}}));
    return true;
  });
}

ui::Element& append_switch_setting(Context& context, ui::Element& parent, const std::string& key,
                                   bool Preferences::* member) {
  auto& toggle = parent.append(
      "toggle", {.id = key, .text = context.tr("settings." + key), .checked = context.preferences.get().*member});
  return toggle.on(ui::Event::change, [&context, &toggle, member] {
    context.preferences.change([&](Preferences& preferences) { preferences.*member = toggle.checked(); });
  });
}

void fill_settings(Context& context, ui::Element& scrim) {
  using settings::BoardTheme;
  using settings::Language;
  using settings::Theme;
  auto& body = scrim.get(".body");
  auto& actions = scrim.get(".actions");
  body.clear();
  actions.clear();
  scrim.get("h2").set_text(context.tr("settings.title"));
  auto& columns = body.append("div", {.classes = {"columns"}});
  auto& look = columns.append("div");
  auto& play = columns.append("div");
  append_enum_setting(context, look, "theme", &Preferences::theme, {Theme::dark, Theme::light, Theme::contrast});
  append_enum_setting(context, look, "language", &Preferences::language,
                      {Language::automatic, Language::english, Language::korean});
  append_percent_setting(context, look, &Preferences::ui_scale,
                         {.id = "ui_scale", .min = settings::min_ui_scale, .max = settings::max_ui_scale});
  append_scale_limit(context, *look.children().back());
  append_percent_setting(context, look, &Preferences::volume, {.id = "volume", .max = 100})
      .on(ui::Event::change, [&context] { context.play(audio::Sound::reveal); });
  append_switch_setting(context, look, "reduced_motion", &Preferences::reduced_motion);
  append_switch_setting(context, look, "keep_landscape", &Preferences::keep_landscape);
  append_enum_setting(context, play, "board_theme", &Preferences::board_theme, {BoardTheme::island, BoardTheme::plain});
  play.append("label", {.text = context.tr("game.controls.play")});
  append_switch_setting(context, play, "swap_buttons", &Preferences::swap_buttons).set_class("untouched");
  append_switch_setting(context, play, "number_flags", &Preferences::number_flags);
  append_switch_setting(context, play, "question_marks", &Preferences::question_marks);
  play.append("button", {.id = "change-keys", .classes = {"untouched"}, .text = context.tr("game.keys.change")})
      .on(ui::Event::click, [&context] { open_key_bindings(context); });
  actions.append("button", {.id = "done", .classes = {"primary"}, .text = context.tr("common.done")})
      .on(ui::Event::click, [&scrim] { scrim.remove(); });
}

}  // namespace

void open_settings(Context& context) {
  if (context.window.overlay().query("#settings") != nullptr) return;
  auto& scrim = open_dialog(context.window.overlay(), "settings", {}).scrim;
  fill_settings(context, scrim);
  scrim.get("button:checked").focus();
}

void translate_settings(Context& context) {
  ui::Element* const scrim = context.window.overlay().query("#settings");
  if (scrim == nullptr) return;
  fill_settings(context, *scrim);
  scrim->get("#language-" + std::string(name_of(context.preferences.get().language))).focus();
}

}  // namespace isosweep::screens
