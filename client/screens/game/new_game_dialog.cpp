#include "client/screens/background.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/files/file_chooser.hpp"
#include "client/screens/game/game_dialogs.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/settings_form.hpp"
#include "common/board/presets.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"

namespace isosweep::screens {
namespace {

ui::Element& new_game_field(const ui::Element& dialog, const std::string& name) { return dialog.get("#new-" + name); }

SettingsForm typed_form(const ui::Element& dialog) {
  const auto value = [&](const char* name) { return new_game_field(dialog, name).value(); };
  SettingsForm form{value("width"), value("height"), value("mines"), value("lives")};
  if (!dialog.get("#no-guess-auto").checked()) form.no_guess = dialog.get("#no-guess-on").checked();
  return form;
}

void check_matching_preset(const ui::Element& dialog) {
  const SettingsForm form = typed_form(dialog);
  for (const Preset& preset : presets) {
    ui::Element* button = dialog.query("#preset-" + std::string(preset.name));
    if (!button) continue;
    button->set_checked(
        new_game_field(dialog, "file").value().empty() && form.width == std::to_string(preset.size.width) &&
        form.height == std::to_string(preset.size.height) && form.mines == std::to_string(preset.mines));
  }
}

void fill_in_board(const ui::Element& dialog, BoardSize size, int mines) {
  new_game_field(dialog, "width").set_value(std::to_string(size.width));
  new_game_field(dialog, "height").set_value(std::to_string(size.height));
  new_game_field(dialog, "mines").set_value(std::to_string(mines));
  new_game_field(dialog, "file").set_value("");
  check_matching_preset(dialog);
}

void append_presets(const Context& context, const Dialog& dialog, const ModeChoice& choice, int max_tiles) {
  auto& grid = dialog.body.append("div", {.classes = {"presets", "not-daily"}});
  for (const Preset& preset : presets) {
    if (preset.size.tiles() > max_tiles) continue;
    const std::string name(preset.name);
    auto& button = grid.append("button", {.id = "preset-" + name, .classes = {"preset"}});
    button.append("span", {.text = context.tr("game.preset." + name)});
    button.append("span", {.classes = {"size"},
                           .text = std::to_string(preset.size.width) + "×" + std::to_string(preset.size.height) +
                                   " · " + compact_count(preset.mines)});
    button.on(ui::Event::click, [&scrim = dialog.scrim, &preset, choice] {
      fill_in_board(scrim, preset.size, preset.mines);
      choice.suit_board(preset.size.tiles());
    });
  }
}

void suit_typed_board(const ui::Element& dialog, const ModeChoice& choice) {
  const auto side = [&](const char* name) {
    return parse_integer_between(trimmed(new_game_field(dialog, name).value()), 1, max_board_side);
  };
  const auto width = side("width");
  const auto height = side("height");
  if (width && height) choice.suit_board(*width * *height);
}

void show_new_game_problem(const ui::Element& dialog, std::string text) {
  show_problem(dialog.get(".problem"), std::move(text));
}

void ask_for_game(Context& context, session::Session& session, const ui::Element& dialog, GameKind kind,
                  const formats::BoardFile* file) {
  SettingsForm form = typed_form(dialog);
  form.file = file;
  form.kind = kind;
  auto result = read_settings_form(context, form, session.replica().server().max_tiles);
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

// The field holds a path, a game ID, or the name of the file that was chosen.
void submit_new_game(Context& context, session::Session& session, ui::Element& dialog, GameKind kind,
                     const ChosenFile& chosen) {
  const std::string typed(trimmed(new_game_field(dialog, "file").value()));
  if (typed.empty() || kind.daily) return ask_for_game(context, session, dialog, kind, nullptr);
  if (dialog.has_class("loading")) return;
  dialog.set_class("loading");
  run_in_background<formats::BoardFile>(
      context, dialog,
      [typed, chosen] {
        return typed == chosen.name ? formats::read_board(chosen.read()) : formats::load_pasted_board(typed);
      },
      [&context, &session, &dialog, kind](const formats::BoardFile& board) {
        dialog.set_class("loading", false);
        ask_for_game(context, session, dialog, kind, &board);
      },
      [&context, &dialog](const std::string& why) {
        dialog.set_class("loading", false);
        new_game_field(dialog, "file").focus();
        show_new_game_problem(dialog, context.tr("game.new.bad_file", {{"text", why}}));
      });
}

void append_file_field(Context& context, const Dialog& dialog, const ModeChoice& choice,
                       const std::shared_ptr<ChosenFile>& chosen) {
  auto& row = dialog.body.append("div", {.classes = {"with-button", "not-daily"}});
  auto& field = append_field(row, context.tr("game.new.file"),
                             {.id = "new-file", .placeholder = context.tr("game.new.file_formats")});
  field.on(ui::Event::change, [choice] { choice.suit_board(0); });
  if (!can_choose_file(context)) return;
  row.append("button", {.id = "browse", .icon = "folder", .text = context.tr("files.browse")})
      .on(ui::Event::click, [&context, &field, &scrim = dialog.scrim, chosen] {
        choose_file(context, field, context.tr("files.choose_board"), formats::max_board_file_bytes,
                    [&field, &scrim, chosen](ChosenFile file) {
                      field.set_value(file.name);
                      *chosen = {std::string(trimmed(field.value())), std::move(file.read)};
                      field.emit(ui::Event::change);
                      scrim.get("#start-game").focus();
                    });
      });
}

void say_why_no_new_game(Context& context, const session::Session& session) {
  context.window.notify(context.tr(!session.connected()   ? "game.banner.reconnecting"
                                   : session.spectating() ? "game.banner.spectating"
                                                          : "game.new.host_only"));
}

std::string end_of_game_warning(const Context& context, const session::Session& session) {
  return context.tr(session.has(proto::feature::resume) ? "aside.warning" : "game.new.ends_game");
}

}  // namespace

void play_again(Context& context, session::Session& session) {
  if (!session.can_start_game()) return say_why_no_new_game(context, session);
  int people = 0;
  session.replica().entities().each<proto::PlayerInfo>(
      [&](ecs::Entity, const proto::PlayerInfo& player) { people += player.bot || player.spectator ? 0 : 1; });
  if (!session.game_in_progress() || people <= 1) return session.play_again();
  open_confirmation(context, {context.tr("game.new.title"), end_of_game_warning(context, session)},
                    context.tr("game.new.start"), [&session] { session.play_again(); });
}

void open_new_game(Context& context, session::Session& session) {
  if (!session.can_start_game()) return say_why_no_new_game(context, session);
  if (session.replica().room().fixed) return play_again(context, session);
  const proto::GameInfo& game = session.replica().game();
  const Dialog dialog = open_dialog(context.window.overlay(), "new-game", context.tr("game.new.title"));
  ui::Element& scrim = dialog.scrim;
  const ModeChoice choice(context, scrim, session.replica().server().features, {game.rules.mode, game.rules.logic});
  choice.append_modes(dialog.body);
  append_presets(context, dialog, choice, session.replica().server().max_tiles);
  auto& numbers = dialog.body.append("div", {.classes = {"numbers", "not-daily"}});
  for (const std::string name : {"width", "height", "mines", "lives"}) {
    auto& cell = numbers.append("div");
    cell.set_class("not-expedition", name == "lives");
    append_field(cell, context.tr("game.new." + name), {.id = "new-" + name, .max_length = 12});
  }
  auto& logic = dialog.body.append("div", {.classes = {"logic", "not-daily"}});
  auto& guessing = logic.append("div", {.classes = {"option", "not-expedition"}});
  guessing.append("label", {.text = context.tr("game.new.no_guess")});
  append_choices(guessing,
                 {{"no-guess-auto", context.tr("game.new.auto")},
                  {"no-guess-on", context.tr("game.new.always")},
                  {"no-guess-off", context.tr("game.off")}},
                 0, [&scrim](std::size_t index) { scrim.set_class("guessing", index == 2); });
  choice.append_levels(logic);
  const auto chosen = std::make_shared<ChosenFile>();
  append_file_field(context, dialog, choice, chosen);
  append_problem(dialog.actions);
  if (session.game_in_progress() && !session.room().solo())
    dialog.body.append("p", {.classes = {"muted"}, .text = end_of_game_warning(context, session)});

  dialog.actions.append("button", {.id = "cancel-new-game", .text = context.tr("game.cancel")})
      .on(ui::Event::click, [&scrim] { scrim.remove(); });
  dialog.actions
      .append("button",
              {.id = "start-game", .classes = {"primary"}, .text = context.tr("game.new.start"), .submits = true})
      .focus();
  scrim.on(ui::Event::change, [&scrim] { check_matching_preset(scrim); });
  for (const char* side : {"width", "height"})
    new_game_field(scrim, side).on(ui::Event::change, [&scrim, choice] { suit_typed_board(scrim, choice); });
  scrim.on(ui::Event::submit, [&context, &session, &scrim, choice, chosen] {
    submit_new_game(context, session, scrim, choice.kind(), *chosen);
  });
  new_game_field(scrim, "lives")
      .set_value(std::to_string(game.rules.mode == Mode::expedition ? Rules{}.lives : game.rules.lives));
  fill_in_board(scrim, game.size(), game.rules.mines);
}

}  // namespace isosweep::screens
