#include "client/screens/dialogs.hpp"
#include "client/screens/game/game_dialogs.hpp"

namespace isosweep::screens {
namespace {

void append_invitation(Context& context, ui::Element& body, const session::Session& session) {
  auto& block = body.append("div", {.classes = {"option"}});
  block.append("label", {.text = context.tr("game.menu.invite")});
  auto& row = block.append("div", {.classes = {"invitation"}});
  row.append("span", {.id = "room-address", .text = session.room().invitation()});
  row.append("button",
             {.id = "copy-invitation", .classes = {"small"}, .icon = "copy", .text = context.tr("game.menu.copy")})
      .on(ui::Event::click, [&context, &session] { copy_invitation(context, session); });
}

void append_room_options(Context& context, ui::Element& body, session::Session& session) {
  const proto::RoomInfo& room = session.replica().room();
  const auto add_toggle = [&](const std::string& name, bool on, std::optional<bool> proto::RoomOptions::* option) {
    auto& toggle =
        body.append("toggle", {.id = "room-" + name, .text = context.tr("game.menu." + name), .checked = on});
    toggle.on(ui::Event::change, [&session, &toggle, option] {
      proto::RoomOptions options;
      options.*option = toggle.checked();
      session.ask(proto::Configure{options});
    });
  };
  add_toggle("hints", room.hints, &proto::RoomOptions::hints);
  if (!session.room().solo()) add_toggle("listed", room.listed, &proto::RoomOptions::listed);

  std::vector<int> lengths{0, 3, 5, 10, 30};
  if (!std::binary_search(lengths.begin(), lengths.end(), room.freeze_seconds)) lengths.back() = room.freeze_seconds;
  std::vector<Choice> choices;
  choices.reserve(lengths.size());
  for (const int seconds : lengths) {
    choices.push_back({"freeze-" + std::to_string(seconds),
                       context.tr(seconds == 0 ? "game.off" : "game.menu.seconds", {{"count", seconds}})});
  }
  auto& block = body.append("div", {.classes = {"option"}});
  block.append("label", {.text = context.tr("game.menu.freeze")});
  const auto chosen = std::find(lengths.begin(), lengths.end(), room.freeze_seconds) - lengths.begin();
  append_choices(block, choices, static_cast<std::size_t>(chosen), [&session, lengths](std::size_t index) {
    session.ask(proto::Configure{{.freeze_seconds = lengths[index]}});
  });
}

}  // namespace

void open_game_menu(Context& context, session::Session& session) {
  const session::JoinedRoom& room = session.room();
  const Dialog dialog =
      open_dialog(context.window.overlay(), "game-menu",
                  room.solo() ? context.tr("game.menu.solo")
                              : context.tr("game.menu.room", {{"name", session.replica().room().name}}));
  if (!room.invitation().empty()) append_invitation(context, dialog.body, session);
  if (session.is_host()) append_room_options(context, dialog.body, session);
  auto& more = dialog.body.append("div", {.classes = {"buttons"}});
  more.append("button", {.id = "open-controls", .icon = "help", .text = context.tr("game.controls.title")})
      .on(ui::Event::click, [&context] { open_controls(context); });
  more.append("button", {.id = "open-settings", .icon = "gear", .text = context.tr("game.menu.settings")})
      .on(ui::Event::click, [&context, &scrim = dialog.scrim] {
        scrim.remove();
        open_settings(context);
      });
  if (room.destination.kind == session::ServerKind::hosted)
    dialog.body.append("p", {.classes = {"muted"}, .text = context.tr("game.menu.hosting")});

  dialog.actions.append("button", {.id = "leave", .icon = "exit", .text = context.tr("game.menu.leave")})
      .on(ui::Event::click, [&context] { context.navigator.leave(); });
  dialog.actions.append("button", {.id = "resume", .classes = {"primary"}, .text = context.tr("game.menu.resume")})
      .on(ui::Event::click, [&scrim = dialog.scrim] { scrim.remove(); })
      .focus();
}

void copy_invitation(Context& context, const session::Session& session) {
  context.platform.clipboard.write(session.room().invitation());
  context.window.notify(context.tr("game.menu.copied", {{"address", session.room().invitation()}}));
}

}  // namespace isosweep::screens
