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
  if (context.texts.has(name + ".keys")) keys = context.tr(name + ".keys", {{"keys", keys}});
  auto& row = group.append("div", {.classes = {"control"}});
  row.append("span", {.text = context.tr(name)});
  row.append("kbd", {.id = "keys-" + control.name, .text = keys});
}

}  // namespace

void open_controls(Context& context) {
  using enum Action;
  const Keymap keymap(context.window.document().keyboard());
  const Dialog dialog = open_dialog(context.window.overlay(), "controls", context.tr("game.controls.title"));
  auto& columns = dialog.body.append("div", {.classes = {"columns"}});
  const auto add_group = [&](const std::string& name, std::initializer_list<ControlRow> controls) {
    auto& group = columns.append("div");
    group.append("span", {.classes = {"caption"}, .text = context.tr("game.controls." + name)});
    for (const ControlRow& control : controls) append_control(context, group, keymap, control);
  };
  add_group("play", {{"reveal", {reveal}},
                     {"flag", {flag}},
                     {"chord", {reveal}},
                     {"cursor"},
                     {"stride"},
                     {"hint", {hint}},
                     {"marker", {marker}},
                     {"chat", {chat}},
                     {"new_game", {new_game}},
                     {"result", {result}}});
  add_group("view", {{"pan", {pan_up, pan_left, pan_down, pan_right}},
                     {"zoom", {zoom_in, zoom_out}},
                     {"turn", {turn_left, turn_right}},
                     {"top_down", {top_down}},
                     {"fit", {fit}},
                     {"team", {follow_team}},
                     {"players", {players}},
                     {"focus"},
                     {"help", {help}},
                     {"menu", {back}}});
  dialog.actions.append("button", {.id = "close-controls", .classes = {"primary"}, .text = context.tr("game.close")})
      .on(ui::Event::click, [&scrim = dialog.scrim] { scrim.remove(); });
}

}  // namespace isosweep::screens
