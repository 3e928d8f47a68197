#include "client/screens/dialogs.hpp"
#include "client/screens/following.hpp"
#include "client/screens/game/game_dialogs.hpp"
#include "client/screens/moderation/invitations.hpp"
#include "client/screens/people/devices_dialog.hpp"

namespace isosweep::screens {
namespace {

void append_invitation(Context& context, ui::Element& body, const session::Session& session) {
  auto& block = append_group(body, "option", context.tr("game.menu.invite"));
  auto& row = block.append("div", {.classes = {"invitation"}});
  row.append("span", {.id = "room-address", .text = session.room().invitation()});
  append_button(row,
                {.id = "copy-invitation", .classes = {"small"}, .icon = "copy", .text = context.tr("game.menu.copy")},
                [&context, &session] { copy_invitation(context, session); });
  append_button(row, {.id = "invite-qr", .classes = {"small", "square"}, .icon = "qr"},
                [&context, &session] { open_invite(context, session); });
  if (session.replica().room().options.invited_only) block.append("small", {.text = context.tr("invitations.needed")});
  if (session.room().destination.kind == session::ServerKind::hosted)
    block.append("small", {.id = "reach", .text = explain_reach(context.texts, session.room().public_address())});
}

// Each option that is on or off gets a switch.
void append_room_switches(Context& context, ui::Element& body, session::Session& session) {
  const auto add = [&](const auto& option, const auto& in_force) {
    if constexpr (std::is_same_v<decltype(in_force), const bool&>) {
      if (option.for_owner || option.for_race || (session.room().solo() && !option.for_solo)) return;
      const std::string name(option.name);
      auto& toggle = body.append("toggle", {.id = "room-" + name, .text = context.tr("game.menu." + name)});
      toggle.on(ui::Event::change, [&session, &toggle, name] {
        proto::RoomOptions change;
        const auto set = [&](const auto& each, auto& given) {
          if (each.name == name) given = toggle.checked();
        };
        proto::for_each_room_option(set, change);
        session.ask(proto::Configure{change});
      });
      follow_state(context, toggle, [&in_force] { return in_force; }, [&toggle](bool on) { toggle.set_checked(on); });
    }
  };
  proto::for_each_room_option(add, session.replica().room().options);
}

void append_room_options(Context& context, ui::Element& body, session::Session& session) {
  append_room_switches(context, body, session);
  if (session.room().solo()) return;
  const proto::RoomOptionValues& room = session.replica().room().options;
  std::vector<int> lengths{0, 3, 5, 10, 30};
  if (!std::binary_search(lengths.begin(), lengths.end(), room.freeze_seconds)) lengths.back() = room.freeze_seconds;
  std::vector<Choice> choices;
  choices.reserve(lengths.size());
  for (const int seconds : lengths) {
    choices.push_back({"freeze-" + std::to_string(seconds),
                       context.tr(seconds == 0 ? "game.off" : "game.menu.seconds", {{"count", seconds}})});
  }
  auto& block = append_group(body, "option", context.tr("game.menu.freeze"));
  const auto chosen = std::find(lengths.begin(), lengths.end(), room.freeze_seconds) - lengths.begin();
  auto& row = append_choices(block, choices, static_cast<std::size_t>(chosen), [&session, lengths](std::size_t index) {
    session.ask(proto::Configure{{.freeze_seconds = lengths[index]}});
  });
  follow_state(
      context, row, [&session] { return session.replica().room().options.freeze_seconds; },
      [&row](int seconds) {
        for (const auto& button : row.children())
          button->set_checked(button->id() == "freeze-" + std::to_string(seconds));
      });
}

void append_bots(Context& context, ui::Element& body, GameController& controller) {
  auto& row = body.append("div", {.id = "bots", .classes = {"row"}});
  auto& words = row.append("div", {.classes = {"grow"}});
  words.append("p", {.text = context.tr("bots.title")});
  auto& about = words.append("small");
  auto& fewer = append_button(row, {.id = "remove-bot", .classes = {"square"}, .icon = "minus"},
                              [&controller] { controller.crew().dismiss_last(); });
  auto& count = row.append("p", {.id = "bot-count"});
  auto& more = append_button(row, {.id = "add-bot", .classes = {"square"}, .icon = "plus"},
                             [&controller] { controller.add_bot(); });
  const auto show_count = [&context, &controller, &about, &fewer, &count, &more] {
    const world::Replica& replica = controller.session().replica();
    const bool welcome = controller.crew().may_play(replica, replica.game());
    about.set_text(context.tr(welcome ? "bots.about" : "bots.waiting"));
    count.set_text(std::to_string(controller.crew().size()));
    fewer.set_disabled(controller.crew().size() == 0);
    more.set_disabled(!welcome || controller.crew().size() == bots::max_crew);
    return true;
  };
  show_count();
  context.window.keep_calling(row, show_count);
}

void append_menu_buttons(Context& context, const Dialog& dialog, GameController& controller, CameraControls& camera,
                         const GameMenuActions& actions) {
  session::Session& session = controller.session();
  auto& row = dialog.body.append("div", {.classes = {"buttons"}});
  const auto add = [&](const char* id, const char* icon, std::string text, std::function<void()> action) {
    append_button(row, {.id = id, .icon = icon, .text = std::move(text)},
                  [&scrim = dialog.scrim, action = std::move(action)] {
                    scrim.remove();
                    action();
                  });
  };
  if (controller.can_pause())
    add("pause-game", "pause", context.tr("pause.pause"), [&controller] { controller.pause(); });
  for (const MenuAction& action : actions.of_mode) {
    if (action.offered()) add(action.id.c_str(), action.icon.c_str(), action.text, action.run);
  }
  add("open-new-game", "plus", context.tr("game.new.title"), actions.new_game);
  if (actions.show_result) add("open-result", "chart", context.tr("result.last"), actions.show_result);
  if (!resumable_games(session).empty())
    add("open-set-aside", "clock", context.tr("aside.title"),
        [&context, &session] { open_set_aside(context, session); });
  if (!session.room().solo())
    add("open-players", "users", context.tr("manage.players"),
        [&context, &session, &camera] { open_players(context, session, camera); });
  if (can_manage_room(session))
    add("open-manage-room", "key", context.tr("manage.title"),
        [&context, &session] { open_room_management(context, session); });
  if (!session.room().solo() && session.is_owner())
    add("open-invitations", "link", context.tr("invitations.title"),
        [&context, &session] { open_invitations(context, session); });
  if (!session.room().solo()) {
    add("open-devices", "phone", context.tr("devices.title"), [&context, &room = session.room()] {
      session::Destination server = room.destination;
      server.public_url = room.public_address().server_url();
      open_devices(context, server, room.has_page());
    });
  }
  append_button(row, {.id = "open-controls", .icon = "help", .text = context.tr("game.controls.title")},
                [&context] { open_controls(context); });
  add("open-settings", "gear", context.tr("game.menu.settings"), [&context] { open_settings(context); });
}

}  // namespace

void open_game_menu(Context& context, GameController& controller, CameraControls& camera,
                    const GameMenuActions& actions) {
  session::Session& session = controller.session();
  const session::JoinedRoom& room = session.room();
  const Dialog dialog =
      open_dialog(context.window.overlay(), "game-menu",
                  room.solo() ? context.tr("game.menu.solo")
                              : context.tr("game.menu.room", {{"name", session.replica().room().name}}));
  if (!room.invitation().empty()) append_invitation(context, dialog.body, session);
  append_menu_buttons(context, dialog, controller, camera, actions);
  if (session.is_host() && !session.replica().room().fixed) append_room_options(context, dialog.body, session);
  if (session.is_host() || controller.crew().size() > 0) append_bots(context, dialog.body, controller);
  if (!session.replica().game().rules.no_guess)
    dialog.body.append("small", {.id = "needs-guesses", .text = context.tr("game.banner.guesses")});
  if (room.destination.kind == session::ServerKind::hosted)
    dialog.body.append("p", {.classes = {"muted"}, .text = context.tr("game.menu.hosting")});

  append_button(dialog.actions, {.id = "leave", .icon = "exit", .text = context.tr("game.menu.leave")},
                [&context] { context.navigator.leave(); });
  append_close_button(dialog, {.id = "resume", .classes = {"primary"}, .text = context.tr("game.menu.resume")}).focus();
  const auto offers = [&session] {
    return std::tuple(session.is_host(), session.is_owner(), resumable_games(session).empty());
  };
  reopen_on_change(context, dialog.scrim, offers,
                   [&context, &controller, &camera, actions] { open_game_menu(context, controller, camera, actions); });
}

void copy_invitation(Context& context, const session::Session& session) {
  copy_text(context, session.room().invitation(),
            context.tr("game.menu.copied", {{"address", session.room().invitation()}}));
}

}  // namespace isosweep::screens
