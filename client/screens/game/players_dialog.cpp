#include "client/screens/dialogs.hpp"
#include "client/screens/game/game_dialogs.hpp"
#include "client/screens/game/options/color_choice.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/scoreboard.hpp"
#include "common/text/ascii.hpp"

namespace isosweep::screens {
namespace {

std::vector<proto::PlayerInfo> players_matching(const world::Replica& replica, const std::string& search) {
  const std::string wanted = lower_case(search);
  std::vector<proto::PlayerInfo> found;
  replica.entities().each<proto::PlayerInfo>([&](ecs::Entity, const proto::PlayerInfo& player) {
    if (lower_case(player.name).find(wanted) != std::string::npos) found.push_back(player);
  });
  std::sort(found.begin(), found.end(), [](const auto& a, const auto& b) { return a.id < b.id; });
  return found;
}

// Cheap to copy into handlers. It finds the dialog by its id, because that may have been closed meanwhile.
struct PlayerList {
  Context& context;
  session::Session& session;
  CameraControls& camera;

  void refresh() const {
    constexpr std::size_t max_rows = 40;
    const ui::Element* dialog = context.window.overlay().query("#player-list");
    if (!dialog) return;
    const auto players = players_matching(session.replica(), dialog->get("#player-search").value());
    ui::Element& rows = dialog->get(".rows");
    rows.clear();
    for (std::size_t index = 0; index < std::min(players.size(), max_rows); ++index) append_row(rows, players[index]);
    if (players.size() > max_rows) {
      rows.append(
          "p", {.classes = {"muted"}, .text = context.tr("game.players.more", {{"count", players.size() - max_rows}})});
    }
    if (players.empty()) rows.append("p", {.classes = {"muted"}, .text = context.tr("game.players.none")});
  }

  void append_row(ui::Element& rows, const proto::PlayerInfo& player) const {
    auto& row = rows.append("div", {.id = "player-" + std::to_string(player.id), .classes = {"member"}});
    append_player(row, session.replica(), player.id, player.name);
    for (const proto::Score& score : session.replica().scores()) {
      if (score.player == player.id)
        row.append("span", {.classes = {"badge"}, .icon = "tile", .text = compact_count(score.revealed)});
    }
    if (player.is_operator)
      row.append("span", {.classes = {"badge"}, .icon = "key", .text = context.tr("operator.button")});
    if (player.id == session.replica().me()) return append_color_button(row);
    auto& actions = row.append("div", {.classes = {"orders"}});
    const auto add = [&](const std::string& action, std::function<void()> handler) {
      actions.append("button", {.classes = {"small", action}, .text = context.tr("game.players." + action)})
          .on(ui::Event::click, std::move(handler));
    };
    const auto add_order = [&](const std::string& action, const proto::RequestBody& request) {
      add(action, [*this, action, request, name = player.name] { confirm(action, name, request); });
    };
    if (!player.spectator) add("follow", [*this, id = player.id] { follow(id); });
    const bool hidden = session.replica().chat_hidden(player.id);
    add(hidden ? "show_chat" : "hide_chat", [*this, id = player.id, hidden] {
      session.replica().hide_chat(id, !hidden);
      refresh();
    });
    if (!session.is_host()) return;
    if (!player.spectator && !player.bot) add_order("hand_over", proto::HandOver{player.id});
    if (player.is_operator || (player.id == session.replica().room().owner && !session.is_operator())) return;
    if (session.has(proto::feature::mute))
      add(player.muted ? "unmute" : "mute",
          [*this, request = proto::Mute{player.id, !player.muted}] { order(request); });
    add_order("kick", proto::Kick{player.id});
    add_order("ban", proto::Ban{player.id});
  }

  void append_color_button(ui::Element& row) const {
    if (!can_choose_color(session)) return;
    row.append("button", {.id = "choose-color", .classes = {"small"}, .text = context.tr("game.color.title")})
        .on(ui::Event::click, [*this] {
          context.window.overlay().get("#player-list").remove();
          open_color_choice(context, session);
        });
  }

  void follow(PlayerId player) const {
    camera.stop_following();
    camera.toggle_following({.player = player});
    context.window.overlay().get("#player-list").remove();
  }

  void confirm(const std::string& action, const std::string& name, const proto::RequestBody& request) const {
    const std::string verb = context.tr("game.players." + action);
    const bool undoable = action == "ban" && session.has(proto::feature::unban);
    const std::string question =
        context.tr(undoable ? "manage.ban.question" : "game.players." + action + ".question", {{"name", name}});
    open_confirmation(context, {verb, question}, verb, [*this, request] { order(request); });
  }

  void order(const proto::RequestBody& request) const {
    session.ask(request, [*this](const proto::Error* error) {
      if (error) context.window.notify(error_text(context.texts, *error));
      refresh();
    });
  }
};

}  // namespace

void open_players(Context& context, session::Session& session, CameraControls& camera) {
  const PlayerList list{context, session, camera};
  const Dialog dialog = open_dialog(context.window.overlay(), "player-list",
                                    context.tr("game.players.count", {{"count", session.replica().player_count()}}));
  dialog.body
      .append("input", {.id = "player-search",
                        .placeholder = context.tr("game.players.search"),
                        .max_length = proto::max_name_length})
      .on(ui::Event::change, [list] { list.refresh(); });
  dialog.body.append("div", {.classes = {"rows"}});
  dialog.actions.append("button", {.id = "close-players", .text = context.tr("game.close")})
      .on(ui::Event::click, [&scrim = dialog.scrim] { scrim.remove(); });
  list.refresh();
}

}  // namespace isosweep::screens
