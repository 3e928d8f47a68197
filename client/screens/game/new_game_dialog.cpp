#include "client/screens/dialogs.hpp"
#include "client/screens/game/game_dialogs.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/settings_form.hpp"
#include "common/board/presets.hpp"

namespace isosweep::screens {
namespace {

ui::Element& new_game_field(const ui::Element& dialog, const std::string& name) { return dialog.get("#new-" + name); }

SettingsForm typed_form(const ui::Element& dialog) {
  const auto value = [&](const char* name) { return new_game_field(dialog, name).value(); };
  SettingsForm form{value("width"), value("height"), value("mines"), value("lives"), std::nullopt, value("file")};
  if (!dialog.get("#no-guess-auto").checked()) form.no_guess = dialog.get("#no-guess-on").checked();
  return form;
}

void check_matching_preset(const ui::Element& dialog) {
  const SettingsForm form = typed_form(dialog);
  for (const Preset& preset : presets) {
    ui::Element* button = dialog.query("#preset-" + std::string(preset.name));
    if (!button) continue;
    button->set_checked(form.file.empty() && form.width == std::to_string(preset.size.width) &&
                        form.height == std::to_string(preset.size.height) &&
                        form.mines == std::to_string(preset.mines));
  }
}

void fill_in_board(const ui::Element& dialog, BoardSize size, int mines) {
  new_game_field(dialog, "width").set_value(std::to_string(size.width));
  new_game_field(dialog, "height").set_value(std::to_string(size.height));
  new_game_field(dialog, "mines").set_value(std::to_string(mines));
  new_game_field(dialog, "file").set_value("");
  check_matching_preset(dialog);
}

void append_presets(const Context& context, const Dialog& dialog, int max_tiles) {
  auto& grid = dialog.body.append("div", {.classes = {"presets"}});
  for (const Preset& preset : presets) {
    if (preset.size.tiles() > max_tiles) continue;
    const std::string name(preset.name);
    auto& button = grid.append("button", {.id = "preset-" + name, .classes = {"preset"}});
    button.append("span", {.text = context.tr("game.preset." + name)});
    button.append("span", {.classes = {"size"},
                           .text = std::to_string(preset.size.width) + "×" + std::to_string(preset.size.height) +
                                   " · " + compact_count(preset.mines)});
    button.on(ui::Event::click, [&scrim = dialog.scrim, &preset] { fill_in_board(scrim, preset.size, preset.mines); });
  }
}

void show_new_game_problem(const ui::Element& dialog, std::string text) {
  show_problem(dialog.get(".problem"), std::move(text));
}

void submit_new_game(Context& context, session::Session& session, const ui::Element& dialog) {
  auto result = read_settings_form(context, typed_form(dialog), session.replica().server().max_tiles);
  if (auto* problem = std::get_if<FormProblem>(&result)) {
    new_game_field(dialog, problem->field).focus();
    return show_new_game_problem(dialog, std::move(problem->text));
  }
  // The player may have closed the dialog by the time the answer comes.
  session.ask(proto::NewGame{std::get<proto::Settings>(std::move(result))}, [&context](const proto::Error* error) {
    ui::Element* open = context.window.overlay().query("#new-game");
    if (error && open) return show_new_game_problem(*open, error_text(context.texts, *error));
    if (error) context.window.notify(error_text(context.texts, *error));
    if (open) open->remove();
  });
}

}  // namespace

void open_new_game(Context& context, session::Session& session) {
  if (!session.can_start_game()) {
    return context.window.notify(context.tr(!session.connected()   ? "game.banner.reconnecting"
                                            : session.spectating() ? "game.banner.spectating"
                                                                   : "game.new.host_only"));
  }
  const proto::GameInfo& game = session.replica().game();
  const Dialog dialog = open_dialog(context.window.overlay(), "new-game", context.tr("game.new.title"));
  ui::Element& scrim = dialog.scrim;
  append_presets(context, dialog, session.replica().server().max_tiles);
  auto& numbers = dialog.body.append("div", {.classes = {"numbers"}});
  for (const std::string name : {"width", "height", "mines", "lives"}) {
    append_field(numbers.append("div"), context.tr("game.new." + name), {.id = "new-" + name, .max_length = 12});
  }
  auto& guessing = dialog.body.append("div", {.classes = {"option"}});
  guessing.append("label", {.text = context.tr("game.new.no_guess")});
  append_choices(guessing,
                 {{"no-guess-auto", context.tr("game.new.auto")},
                  {"no-guess-on", context.tr("game.new.always")},
                  {"no-guess-off", context.tr("game.off")}},
                 0, [](std::size_t) {});
  append_field(dialog.body, context.tr("game.new.file"),
               {.id = "new-file", .placeholder = context.tr("game.new.file_formats")});
  append_problem(dialog.actions);
  if (session.game_in_progress())
    dialog.body.append("p", {.classes = {"muted"}, .text = context.tr("game.new.ends_game")});

  dialog.actions.append("button", {.id = "cancel-new-game", .text = context.tr("game.cancel")})
      .on(ui::Event::click, [&scrim] { scrim.remove(); });
  dialog.actions
      .append("button",
              {.id = "start-game", .classes = {"primary"}, .text = context.tr("game.new.start"), .submits = true})
      .focus();
  scrim.on(ui::Event::change, [&scrim] { check_matching_preset(scrim); });
  scrim.on(ui::Event::submit, [&context, &session, &scrim] { submit_new_game(context, session, scrim); });
  new_game_field(scrim, "lives").set_value(std::to_string(game.rules.lives));
  fill_in_board(scrim, game.size(), game.rules.mines);
}

}  // namespace isosweep::screens
