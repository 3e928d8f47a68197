#include "client/screens/background.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/figures.hpp"
#include "client/screens/files/file_chooser.hpp"
#include "client/screens/game/game_dialogs.hpp"
#include "client/screens/game/participants.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/settings_form.hpp"
#include "client/screens/menu/solo.hpp"
#include "client/screens/modes/mode_choice.hpp"
#include "common/text/trim.hpp"

namespace isosweep::screens {
namespace {

ui::Element& new_game_field(const ui::Element& dialog, const std::string& name) { return dialog.get("#new-" + name); }

SettingsForm typed_form(const ui::Element& dialog) {
  const auto value = [&](const char* name) { return new_game_field(dialog, name).value(); };
  return {value("width"), value("height"), value("mines"), value("lives")};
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

void fill_in_board(ui::Element& dialog, BoardSize size, int mines) {
  new_game_field(dialog, "width").set_value(std::to_string(size.width));
  new_game_field(dialog, "height").set_value(std::to_string(size.height));
  new_game_field(dialog, "mines").set_value(std::to_string(mines));
  new_game_field(dialog, "file").set_value("");
  dialog.emit(ui::Event::change);
}

void append_presets(const Context& context, const Dialog& dialog, const ModeChoice& choice, int max_tiles) {
  auto& block = dialog.body.append("div", {.classes = {"option", "not-daily"}});
  auto& grid = block.append("div", {.classes = {"presets"}});
  for (const Preset& preset : presets) {
    if (preset.size.tiles() > max_tiles) continue;
    const std::string name(preset.name);
    auto& button = grid.append("button", {.id = "preset-" + name, .classes = {"preset"}});
    button.append("span", {.text = context.tr("game.preset." + name)});
    button.append("span", {.classes = {"size"},
                           .text = std::to_string(preset.size.width) + "×" + std::to_string(preset.size.height) +
                                   " · " + compact_count(context.texts, preset.mines)});
    button.on(ui::Event::click, [&scrim = dialog.scrim, &preset, choice] {
      choice.suit_preset(preset);
      fill_in_board(scrim, preset.size, preset.mines);
    });
  }
  choice.restrict_presets(block, "preset-");
}

// After each change, so that Start never offers what cannot be had. A file is read only when Start is pressed.
void review_new_game(const Context& context, const ui::Element& dialog, const ModeChoice& choice, int max_tiles) {
  check_matching_preset(dialog);
  SettingsForm form = typed_form(dialog);
  BoardChoice board = typed_board(form);
  if (!trimmed(new_game_field(dialog, "file").value()).empty())
    board = {.file = true, .unlimited_lives = board.unlimited_lives};
  choice.set_board(board);
  form.kind = choice.kind();
  std::string text = kind_problem(context, form.kind, board);
  if (const auto result = read_settings_form(context, form, max_tiles);
      !board.file && std::holds_alternative<FormProblem>(result))
    text = std::get<FormProblem>(result).text;
  dialog.get("#start-game").set_disabled(!text.empty());
  show_problem(dialog.get(".problem"), std::move(text));
}

void send_new_game(Context& context, session::Session& session, const proto::Settings& settings) {
  if (move_for_game(context, session, settings)) return;
  // The player may have closed the dialog by the time the answer comes.
  const auto on_answer = [&context](const proto::Error* error) {
    ui::Element* open = context.window.overlay().query("#new-game");
    if (error && open) return show_problem(open->get(".problem"), error_text(context.texts, *error));
    if (error) context.window.notify(error_text(context.texts, *error));
    if (open) open->remove();
  };
  session.ask(proto::NewGame{settings}, on_answer, session.replica().game().id);
}

void ask_for_game(Context& context, session::Session& session, const ui::Element& dialog, GameKind kind,
                  const formats::BoardFile* file) {
  SettingsForm form = typed_form(dialog);
  form.file = file;
  form.kind = kind;
  auto result = read_settings_form(context, form, largest_board(context, session));
  if (auto* problem = std::get_if<FormProblem>(&result)) {
    new_game_field(dialog, problem->field).focus();
    return show_problem(dialog.get(".problem"), std::move(problem->text));
  }
  confirm_replacement(context, session, context.tr("game.new.start"),
                      [&context, &session, settings = std::get<proto::Settings>(std::move(result))] {
                        send_new_game(context, session, settings);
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
        show_problem(dialog.get(".problem"), context.tr("game.new.bad_file", {{"text", why}}));
      });
}

void append_file_field(Context& context, const Dialog& dialog, const ModeChoice& choice,
                       const std::shared_ptr<ChosenFile>& chosen) {
  auto& block = dialog.body.append("div", {.classes = {"option", "not-daily"}});
  auto& row = block.append("div", {.classes = {"with-button"}});
  auto& field = append_field(row, context.tr("game.new.file"),
                             {.id = "new-file", .placeholder = context.tr("game.new.file_formats")});
  choice.restrict_files(block, "new-file", "browse");
  if (!can_choose_file(context)) return;
  append_button(row, {.id = "browse", .icon = "folder", .text = context.tr("files.browse")},
                [&context, &field, &scrim = dialog.scrim, chosen] {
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

}  // namespace

void confirm_replacement(Context& context, session::Session& session, const std::string& action,
                         const std::function<void()>& replace) {
  if (!is_shared_game(session.replica())) return replace();
  // The answer holds only for the game that was asked about.
  open_confirmation(context, {context.tr("game.new.replace"), context.tr("aside.warning")}, action,
                    [&context, &session, action, replace, game = session.replica().game().id] {
                      game == session.replica().game().id ? replace()
                                                          : confirm_replacement(context, session, action, replace);
                    });
}

void play_again(Context& context, session::Session& session) {
  if (!session.can_start_game()) return say_why_no_new_game(context, session);
  confirm_replacement(context, session, context.tr("game.new.start"), [&session] { session.play_again(); });
}

void open_new_game(Context& context, session::Session& session, Guesses& guesses) {
  if (!session.can_start_game()) return say_why_no_new_game(context, session);
  if (session.replica().room().fixed) return play_again(context, session);
  const proto::GameInfo& game = session.replica().game();
  const Dialog dialog = open_dialog(context.window.overlay(), "new-game", context.tr("game.new.title"));
  ui::Element& scrim = dialog.scrim;
  const ModeChoice choice(context, scrim, first_kind(game.rules, guesses),
                          game.rules.mode != Mode::classic || suits_expedition(game.size()));
  choice.append_modes(dialog.body);
  append_presets(context, dialog, choice, largest_board(context, session));
  auto& numbers = dialog.body.append("div", {.classes = {"numbers", "not-daily"}});
  for (const std::string name : {"width", "height", "mines", "lives"}) {
    auto& cell = numbers.append("div");
    cell.set_class("not-expedition", name == "lives");
    append_field(cell, context.tr("game.new." + name), {.id = "new-" + name, .max_length = 12});
  }
  auto& logic = dialog.body.append("div", {.classes = {"logic", "not-daily"}});
  choice.append_guesses(logic);
  choice.append_levels(logic);
  const auto chosen = std::make_shared<ChosenFile>();
  append_file_field(context, dialog, choice, chosen);
  append_problem(dialog.actions);

  append_close_button(dialog, {.id = "cancel-new-game", .text = context.tr("game.cancel")});
  dialog.actions
      .append("button",
              {.id = "start-game", .classes = {"primary"}, .text = context.tr("game.new.start"), .submits = true})
      .focus();
  scrim.on(ui::Event::change, [&context, &scrim, choice, max_tiles = largest_board(context, session)] {
    review_new_game(context, scrim, choice, max_tiles);
  });
  scrim.on(ui::Event::submit, [&context, &session, &scrim, choice, chosen, &guesses] {
    guesses = choice.kind().guesses;
    submit_new_game(context, session, scrim, choice.kind(), *chosen);
  });
  new_game_field(scrim, "lives")
      .set_value(std::to_string(!game.rules.traits().can_lose ? Rules{}.lives : session.same_kind().rules.lives));
  fill_in_board(scrim, game.size(), game.rules.mines);
}

}  // namespace isosweep::screens
