#include <cmath>

#include "client/screens/dialogs.hpp"

namespace isosweep::screens {
namespace {

using settings::Preferences;
using settings::Setting;

template <typename Enum>
void append_control(Context& context, ui::Element& parent, const Setting& setting, Enum Preferences::* member) {
  const std::string key(setting.key);
  auto& field = append_group(parent, "field", context.tr("settings." + key));
  std::vector<Choice> choices;
  for (int number = 0; number <= setting.max; ++number) {
    const std::string_view name = name_of(static_cast<Enum>(number));
    choices.push_back({(key + "-").append(name), context.tr(("settings." + key + ".").append(name))});
  }
  const auto chosen = static_cast<std::size_t>(context.preferences.get().*member);
  append_choices(field, choices, chosen, [&context, member](std::size_t index) {
    context.preferences.change([&](Preferences& preferences) { preferences.*member = static_cast<Enum>(index); });
  });
}

void append_control(Context& context, ui::Element& parent, const Setting& /*setting*/,
                    settings::Language Preferences::* member) {
  auto& field = append_group(parent, "field", context.tr("settings.language"));
  std::vector<std::string> codes{"auto"};
  std::vector<Choice> choices{{"language-auto", context.tr("settings.language.auto")}};
  std::size_t chosen = 0;
  for (const auto& [code, name] : languages()) {
    if (code == (context.preferences.get().*member).code) chosen = codes.size();
    codes.push_back(code);
    choices.push_back({"language-" + code, name});
  }
  append_choices(field, choices, chosen, [&context, member, codes](std::size_t index) {
    context.preferences.change([&](Preferences& preferences) { (preferences.*member).code = codes[index]; });
  }).set_class("languages");
  if (context.texts.language() != "en") field.append("small", {.text = context.tr("language.credit")});
}

// A number is a percentage.
void append_control(Context& context, ui::Element& parent, const Setting& setting, int Preferences::* member) {
  ui::ElementOptions options{.id = std::string(setting.key), .classes = {"grow"}};
  auto& field = append_group(parent, "field", context.tr("settings." + options.id));
  auto& row = field.append("div", {.classes = {"row"}});
  options.min = setting.min;
  options.max = setting.max;
  options.step = 5;
  options.number = context.preferences.get().*member;
  auto& slider = row.append("slider", std::move(options));
  auto& amount = row.append(
      "p",
      {.classes = {"amount"}, .text = context.tr("common.percent", {{"number", context.preferences.get().*member}})});
  slider.on(ui::Event::change, [&context, &slider, &amount, member] {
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

void append_toggle(Context& context, ui::Element& parent, const Setting& setting, bool checked, auto member) {
  const std::string key(setting.key);
  auto& toggle = parent.append("toggle", {.id = key, .text = context.tr("settings." + key), .checked = checked});
  toggle.on(ui::Event::change, [&context, &toggle, member] {
    context.preferences.change([&](Preferences& preferences) { preferences.*member = toggle.checked(); });
  });
}

void append_control(Context& context, ui::Element& parent, const Setting& setting, bool Preferences::* member) {
  append_toggle(context, parent, setting, context.preferences.get().*member, member);
}

// Only reduced motion can be left to the system.
void append_control(Context& context, ui::Element& parent, const Setting& setting,
                    std::optional<bool> Preferences::* member) {
  append_toggle(context, parent, setting, context.reduced_motion(), member);
}

void append_section(Context& context, ui::Element& parent, settings::Section section) {
  settings::for_each_setting([&](const Setting& setting, auto member) {
    if constexpr (!std::is_same_v<decltype(member), std::string Preferences::*>) {
      if (setting.section == section) append_control(context, parent, setting, member);
    }
  });
}

void fill_settings(Context& context, ui::Element& scrim) {
  auto& body = scrim.get(".body");
  auto& actions = scrim.get(".actions");
  body.clear();
  actions.clear();
  scrim.get("h2").set_text(context.tr("settings.title"));
  auto& columns = body.append("div", {.classes = {"columns"}});
  auto& look = columns.append("div");
  auto& play = columns.append("div");
  append_section(context, look, settings::Section::look);
  append_scale_limit(context, *look.get("#ui_scale").parent()->parent());
  look.get("#volume").on(ui::Event::change, [&context] { context.play(audio::Sound::reveal); });
  append_section(context, play, settings::Section::board);
  play.append("label", {.text = context.tr("game.controls.play")});
  append_section(context, play, settings::Section::controls);
  play.get("#swap_buttons").set_class("untouched");
  append_button(play, {.id = "change-keys", .classes = {"untouched"}, .text = context.tr("game.keys.change")},
                [&context] { open_key_bindings(context); });
  if (context.platform.screen_readers) append_section(context, play, settings::Section::speech);
  append_close_button({scrim, body, actions},
                      {.id = "done", .classes = {"primary"}, .text = context.tr("common.done")});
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
  scrim->get(".languages button:checked").focus();
}

}  // namespace isosweep::screens
