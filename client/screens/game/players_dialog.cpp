#include "client/screens/dialogs.hpp"
#include "client/screens/figures.hpp"
#include "client/screens/following.hpp"
#include "client/screens/game/game_dialogs.hpp"
#include "client/screens/game/options/color_choice.hpp"
#include "client/screens/game/participants.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/scoreboard.hpp"
#include "client/screens/moderation/orders.hpp"
#include "common/text/ascii.hpp"

namespace isosweep::screens {
namespace {

constexpr std::size_t max_player_rows = 40;

// All that the rows are built from. Scores change too often for that, and are filled in.
struct PlayerRows {
  std::vector<proto::PlayerInfo> players{};
  std::size_t more = 0;
  std::vector<bool> chat_hidden{};
  std::vector<proto::Visitor> visitors{};
  PlayerId host = nobody;
  PlayerId owner = nobody;

  friend bool operator==(const PlayerRows&, const PlayerRows&) = default;
};

PlayerRows rows_matching(const session::Session& session, const std::string& search) {
  const world::Replica& replica = session.replica();
  const auto matches = [wanted = lower_case(search)](const std::string& name) {
    return wanted.empty() || lower_case(name).find(wanted) != std::string::npos;
  };
  PlayerRows rows{.host = replica.room().host, .owner = replica.room().owner};
  replica.entities().each<proto::PlayerInfo>([&](ecs::Entity, const proto::PlayerInfo& player) {
    if (matches(player.name)) rows.players.push_back(player);
  });
  std::sort(rows.players.begin(), rows.players.end(), [](const auto& a, const auto& b) { return a.id < b.id; });
  rows.more = rows.players.size() - std::min(rows.players.size(), max_player_rows);
  rows.players.resize(rows.players.size() - rows.more);
  for (const proto::PlayerInfo& player : rows.players) rows.chat_hidden.push_back(replica.chat_hidden(player.id));
  for (const proto::Visitor& visitor : session.visitors()) {
    if (session.is_host() && matches(visitor.name) && !replica.player(visitor.player)) rows.visitors.push_back(visitor);
  }
  return rows;
}

std::string absence_text(const Context& context, int minutes) {
  constexpr int hour = 60;
  constexpr int day = 24 * hour;
  if (minutes == 0) return context.tr("visitors.just_now");
  if (minutes < hour) return context.tr("visitors.minutes", {{"count", minutes}});
  if (minutes < day) return context.tr("visitors.hours", {{"count", minutes / hour}});
  return context.tr("visitors.days", {{"count", minutes / day}});
}

// Cheap to copy into handlers.
struct PlayerList {
  Context& context;
  session::Session& session;
  CameraControls& camera;
  ui::Element& scrim;
  ui::Element& list;

  void show(const PlayerRows& rows) const {
    list.clear();
    for (const proto::PlayerInfo& player : rows.players) append_row(player);
    if (rows.more > 0)
      list.append("p", {.classes = {"muted"}, .text = context.tr("game.players.more", {{"count", rows.more}})});
    if (rows.players.empty()) list.append("p", {.classes = {"muted"}, .text = context.tr("game.players.none")});
    if (!rows.visitors.empty()) list.append("label", {.id = "visitors", .text = context.tr("visitors.title")});
    for (const proto::Visitor& visitor : rows.visitors) append_row(visitor);
    show_counts();
  }

  void show_counts() const {
    const int players = players_present(session.replica());
    const int spectators = static_cast<int>(session.replica().player_count()) - players;
    scrim.get("h2").set_text(head_count_text(context.texts, players, spectators));
    for (const proto::Score& score : session.replica().scores()) {
      if (ui::Element* badge = list.query("#tiles-of-" + std::to_string(score.player))) {
        badge->set_text(compact_count(context.texts, score.revealed));
        badge->set_hidden(false);
      }
    }
  }

  [[nodiscard]] bool may_order_about(PlayerId player) const {
    return session.is_host() && (player != session.replica().room().owner || session.is_operator());
  }

  void append_row(const proto::PlayerInfo& player) const {
    const std::string id = std::to_string(player.id);
    auto& row = list.append("div", {.id = "player-" + id, .classes = {"member"}});
    append_player(row, session.replica(), player.id, player.name);
    row.append("span", {.id = "tiles-of-" + id, .classes = {"badge"}, .icon = "tile", .hidden = true});
    if (player.is_operator)
      row.append("span", {.classes = {"badge"}, .icon = "key", .text = context.tr("operator.button")});
    if (player.id == session.replica().me()) return append_color_button(row);
    auto& actions = row.append("div", {.classes = {"orders"}});
    if (!player.spectator) append_action(actions, "follow", [*this, id = player.id] { follow(id); });
    const bool hidden = session.replica().chat_hidden(player.id);
    append_action(actions, hidden ? "show_chat" : "hide_chat",
                  [*this, id = player.id, hidden] { session.replica().hide_chat(id, !hidden); });
    if (session.is_host() && !player.spectator && !player.bot && !player.muted)
      append_order(context, session, actions, "hand_over", player.name, proto::HandOver{player.id});
    if (player.is_operator || !may_order_about(player.id)) return;
    append_action(actions, player.muted ? "unmute" : "mute",
                  [*this, order = proto::Mute{player.id, !player.muted}] { give_order(context, session, order); });
    append_order(context, session, actions, "kick", player.name, proto::Kick{player.id});
    append_order(context, session, actions, "ban", player.name, proto::Ban{player.id});
  }

  void append_row(const proto::Visitor& visitor) const {
    auto& row =
        append_entry(list, "visitor-" + std::to_string(visitor.player), name_or_someone(context.texts, visitor.name),
                     visitor.banned ? context.tr("visitors.banned") : absence_text(context, visitor.minutes_ago));
    if (!may_order_about(visitor.player)) return;
    if (visitor.banned)
      append_action(row, "let_in",
                    [*this, order = proto::Unban{visitor.player}] { give_order(context, session, order); });
    append_order(context, session, row, "mute", visitor.name, proto::Mute{visitor.player});
    append_order(context, session, row, "ban", visitor.name, proto::Ban{visitor.player});
  }

  void append_action(ui::Element& parent, const std::string& action, std::function<void()> handler) const {
    append_button(parent, {.classes = {"small", action}, .text = context.tr("game.players." + action)},
                  std::move(handler));
  }

  void append_color_button(ui::Element& row) const {
    append_button(row, {.id = "choose-color", .classes = {"small"}, .text = context.tr("game.color.title")}, [*this] {
      scrim.remove();
      open_color_choice(context, session);
    });
  }

  void follow(PlayerId player) const {
    camera.stop_following();
    camera.toggle_following({.player = player});
    scrim.remove();
  }
};

}  // namespace

void open_players(Context& context, session::Session& session, CameraControls& camera) {
  const Dialog dialog = open_dialog(context.window.overlay(), "player-list", {});
  const auto& search = dialog.body.append(
      "input",
      {.id = "player-search", .placeholder = context.tr("game.players.search"), .max_length = proto::max_name_length});
  const PlayerList list{context, session, camera, dialog.scrim, dialog.body.append("div", {.classes = {"rows"}})};
  append_close_button(dialog, {.id = "close-players", .text = context.tr("game.close")});
  watch_visitors(context, session, dialog.scrim);
  follow_state(
      context, dialog.scrim, [&session, &search] { return rows_matching(session, search.value()); },
      [list](const PlayerRows& rows) { list.show(rows); });
  follow_state(
      context, dialog.scrim, [&session] { return session.replica().revisions().people; },
      [list](world::Revision /*people*/) { list.show_counts(); });
}

}  // namespace isosweep::screens
