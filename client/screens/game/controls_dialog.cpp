#include "client/screens/dialogs.hpp"
#include "client/screens/game/game_dialogs.hpp"
#include "client/screens/keymap.hpp"

namespace isosweep::screens {
namespace {

struct ControlRow {
  std::string name;
  std::vector<Action> actions{};
};

// A row's keys go by themselves, unless the strings have words to put around them.
void append_control(const Context& context, ui::Element& group, const Keymap& keymap, const ControlRow& control) {
  std::string keys;
  for (const Action action : control.actions) keys += (keys.empty() ? "" : " ") + keymap.label(action);
  const std::string name = "game.controls." + control.name;
  const bool swapped = context.preferences.get().swap_buttons && context.texts.has(name + ".swapped");
  if (context.texts.has(name + ".keys")) keys = context.tr(name + (swapped ? ".swapped" : ".keys"), {{"keys", keys}});
  auto& row = group.append("div", {.classes = {"control", control.name}});
  row.append("span", {.text = context.tr(name)});
  row.append("kbd", {.id = "keys-" + control.name, .text = keys});
}

void append_touch_controls(const Context& context, ui::Element& body) {
  for (const std::string name : {"tap", "hold", "number", "switch", "drag", "pinch"}) {
    auto& row = body.append("div", {.classes = {"control"}});
    row.append("span", {.text = context.tr("game.touch." + name)});
    row.append("kbd", {.text = context.tr("game.touch." + name + ".how")});
  }
}

void append_key_controls(const Context& context, ui::Element& body, const Keymap& keymap) {
  using enum Action;
  auto& columns = body.append("div", {.classes = {"columns"}});
  const auto add_group = [&](const std::string& name, std::initializer_list<ControlRow> controls) {
    auto& group = columns.append("div");
    group.append("span", {.classes = {"caption"}, .text = context.tr("game.controls." + name)});
    for (const ControlRow& control : controls) append_control(context, group, keymap, control);
  };
  add_group("play", {{"reveal", {reveal}},
                     {"flag", {flag}},
                     {"chord", {reveal}},
                     {"flag_chord"},
                     {"cursor", {cursor_left, cursor_up, cursor_down, cursor_right}},
                     {"stride"},
                     {"hint", {hint}},
                     {"marker", {marker}},
                     {"pin", {pin}},
                     {"island", {island}},
                     {"show", {show}},
                     {"chat", {chat}},
                     {"new_game", {new_game}},
                     {"restart", {restart}},
                     {"pause", {players}},
                     {"result", {result}}});
  add_group("view", {{"pan", {pan_up, pan_left, pan_down, pan_right}},
                     {"zoom", {zoom_in, zoom_out}},
                     {"turn", {turn_left, turn_right}},
                     {"top_down", {top_down}},
                     {"fit", {fit}},
                     {"unfinished", {unfinished}},
                     {"team", {follow_team}},
                     {"full_screen"},
                     {"players", {players}},
                     {"focus"},
                     {"help", {help}},
                     {"menu", {back}}});
}

}  // namespace

void open_controls(Context& context) {
  const Dialog dialog = open_dialog(context.window.overlay(), "controls", context.tr("game.controls.title"));
  if (context.window.document().touch()) {
    append_touch_controls(context, dialog.body);
  } else {
    append_key_controls(context, dialog.body, keymap_of(context));
    append_close_button(dialog, {.id = "change-keys", .text = context.tr("game.keys.change")},
                        [&context] { open_key_bindings(context); });
  }
  append_close_button(dialog, {.id = "close-controls", .classes = {"primary"}, .text = context.tr("game.close")})
      .focus();
}

}  // namespace isosweep::screens
