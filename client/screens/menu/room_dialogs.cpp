#include "client/screens/menu/room_dialogs.hpp"

#include <algorithm>

#include "client/screens/modes/mode_choice.hpp"
#include "common/board/presets.hpp"
#include "common/text/trim.hpp"
#include "proto/text.hpp"

namespace isosweep::screens {
namespace {

ui::Element& append_room_name(const Context& context, ui::Element& parent) {
  return append_field(
      parent, context.tr("create.name"),
      {.id = "room-name", .placeholder = context.tr("create.name.example"), .max_length = proto::max_room_name_length});
}

// "Friday night" means friday-night.
std::optional<std::string> typed_room_name(std::string_view typed) {
  std::string text(trimmed(typed));
  std::replace(text.begin(), text.end(), ' ', '-');
  return proto::fold_room_name(text);
}

// Adds the buttons, and calls `on_name` when the form is sent with a good room name.
void finish_room_form(const Context& context, const Dialog& dialog, std::string action,
                      std::function<void(const std::string&)> on_name) {
  auto& name = dialog.body.get("#room-name");
  auto& problem = dialog.body.get(".problem");
  append_close_button(dialog, {.id = "cancel", .text = context.tr("common.cancel")});
  dialog.actions.append("button", {.id = "enter", .classes = {"primary"}, .text = std::move(action), .submits = true});
  dialog.scrim.on(ui::Event::submit, [&context, &name, &problem, on_name = std::move(on_name)] {
    const auto room = typed_room_name(name.value());
    name.set_class("invalid", !room);
    show_problem(problem, room ? "" : context.tr("address.bad_room"));
    name.focus();
    if (room) on_name(*room);
  });
  name.focus();
}

void append_board_choice(const Context& context, ui::Element& parent, int max_tiles, const ModeChoice& choice,
                         const std::shared_ptr<proto::Create>& create) {
  std::vector<Choice> choices;
  for (const Preset& preset : presets) {
    const std::string key = "create.board." + std::string(preset.name);
    if (!context.texts.has(key) || (!choices.empty() && preset.size.tiles() > max_tiles)) break;
    choices.push_back({"board-" + std::string(preset.name), context.tr(key)});
  }
  auto& field = append_group(parent, "field", context.tr("create.board"));
  field.set_class("not-daily");
  const auto choose = [&context, &field, &label = field.get("label"), create, choice](std::size_t index) {
    const Preset& preset = presets.at(index);
    choice.suit_preset(preset);
    create->settings.rules.size = preset.size;
    create->settings.rules.mines = preset.mines;
    label.set_text(context.tr("create.board") + ": " +
                   context.tr("lobby.board",
                              {{"width", preset.size.width}, {"height", preset.size.height}, {"count", preset.mines}}));
    field.emit(ui::Event::change);
  };
  const std::size_t usual = std::min<std::size_t>(1, choices.size() - 1);
  append_choices(field, choices, usual, choose);
  choice.restrict_presets(field, "board-");
  choose(usual);
}

void append_rule_choices(const Context& context, ui::Element& parent, const ModeChoice& choice,
                         const std::shared_ptr<proto::Create>& create) {
  static constexpr std::array lives{1, 3, 5, 0};
  static constexpr std::array freezes{0, 3, 5, 10};
  std::vector<Choice> life_choices;
  std::vector<Choice> freeze_choices;
  for (std::size_t i = 0; i < lives.size(); ++i) {
    const std::string count = std::to_string(lives.at(i));
    const std::string seconds = std::to_string(freezes.at(i));
    life_choices.push_back({"lives-" + count, lives.at(i) > 0 ? count : context.tr("create.lives.unlimited")});
    freeze_choices.push_back({"freeze-" + seconds, context.tr(i > 0 ? "create.freeze.seconds" : "create.freeze.off",
                                                              {{"number", seconds}})});
  }
  auto& pair = parent.append("div", {.classes = {"pair", "not-expedition"}});
  auto& life_field = append_group(pair, "field", context.tr("create.lives"));
  life_field.set_class("not-daily");
  append_choices(life_field, life_choices, 1, [&life_field, create](std::size_t index) {
    create->settings.rules.lives = lives.at(index);
    life_field.emit(ui::Event::change);
  });
  choice.restrict_unlimited_lives(life_field, "lives-0");
  append_choices(append_group(pair, "field", context.tr("create.freeze")), freeze_choices, 0,
                 [create](std::size_t index) { create->options.freeze_seconds = freezes.at(index); });
}

proto::Create of_kind(proto::Create create, GameKind kind) {
  create.settings.rules.mode = kind.mode;
  create.settings.rules.logic = kind.logic;
  if (!traits_of(kind.mode).can_lose) create.options.freeze_seconds.reset();
  if (kind.daily) create.settings = {.rules = {.mode = kind.mode}, .daily = true};
  return create;
}

// After each change, so that Create never offers what cannot be had.
void review_room_game(const Context& context, const Dialog& dialog, const ModeChoice& choice, const Rules& rules) {
  const BoardChoice board{rules.size, rules.mines, false, rules.lives == 0};
  choice.set_board(board);
  const std::string problem = kind_problem(context, choice.kind(), board);
  show_problem(dialog.body.get(".problem"), problem);
  dialog.actions.get("#enter").set_disabled(!problem.empty());
}

}  // namespace

void open_create_room(Context& context, const proto::RoomList& server, const RoomRequest& on_request) {
  const Dialog dialog = open_dialog(context.window.page(), "create-room", context.tr("lobby.create"));
  const auto create = std::make_shared<proto::Create>();
  auto& names = dialog.body.append("div", {.classes = {"pair"}});
  append_room_name(context, names);
  // A code point takes up to four bytes.
  auto& password = append_field(names, context.tr("create.password"),
                                {.id = "room-password", .max_length = proto::max_secret_bytes / 4, .masked = true});
  append_problem(dialog.body);
  const ModeChoice choice(context, dialog.scrim, {}, false);
  choice.append_modes(dialog.body);
  append_board_choice(context, dialog.body, server.max_tiles > 0 ? server.max_tiles : max_board_tiles, choice, create);
  choice.append_levels(dialog.body);
  append_rule_choices(context, dialog.body, choice, create);
  auto& switches = dialog.body.append("div", {.classes = {"pair"}});
  auto& listed = switches.append("toggle", {.id = "listed", .text = context.tr("create.listed"), .checked = true});
  auto& hints = switches.append("toggle", {.id = "hints", .text = context.tr("create.hints"), .checked = true});
  finish_room_form(context, dialog, context.tr("create.create"),
                   [&context, dialog, create, choice, &password, &listed, &hints, on_request](const std::string& room) {
                     create->options.listed = listed.checked();
                     create->options.hints = hints.checked();
                     review_room_game(context, dialog, choice, create->settings.rules);
                     if (dialog.body.get(".problem").hidden())
                       on_request(room, {.password = password.value(), .create = of_kind(*create, choice.kind())});
                   });
  dialog.scrim.on(ui::Event::change, [&context, dialog, choice, create] {
    review_room_game(context, dialog, choice, create->settings.rules);
  });
  review_room_game(context, dialog, choice, create->settings.rules);
}

void open_join_by_name(Context& context, const RoomRequest& on_request) {
  const Dialog dialog = open_dialog(context.window.page(), "join-by-name", context.tr("lobby.by_name"));
  dialog.body.append("p", {.classes = {"muted"}, .text = context.tr("lobby.by_name.about")});
  append_room_name(context, dialog.body);
  append_problem(dialog.body);
  auto& watch = dialog.body.append("toggle", {.id = "spectate", .text = context.tr("lobby.watch")});
  finish_room_form(context, dialog, context.tr("lobby.join"),
                   [&watch, on_request](const std::string& room) { on_request(room, {.spectator = watch.checked()}); });
}

}  // namespace isosweep::screens
