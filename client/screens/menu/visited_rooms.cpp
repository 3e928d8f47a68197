#include "client/screens/menu/visited_rooms.hpp"

#include <set>

#include "client/screens/following.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/menu/hosting_screen.hpp"
#include "client/screens/menu/join_screen.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/menu/solo.hpp"
#include "client/screens/people/record_sync.hpp"
#include "client/screens/widgets.hpp"
#include "proto/text.hpp"

namespace isosweep::screens {
namespace {

// No destination can be read from it.
std::string key_when_gone(const session::Destination& room) { return "gone://" + token_key(room); }

std::string whereabouts(const Context& context, const session::Destination& room) {
  if (room.solo()) return context.tr("visited.on_server");
  return room.kind == session::ServerKind::hosted ? context.tr("visited.hosted") : room.address.authority();
}

// Solo and Daily lead to the others.
bool is_in_my_rooms(const Context& context, const session::Destination& room) {
  return !room.solo() ||
         (context.platform.origin && room.kind == session::ServerKind::solo && !session::is_daily_room(room));
}

struct VisitedRoom {
  session::Destination room{};
  proto::MyRoom state{};  // as far as its server has said

  friend bool operator==(const VisitedRoom& a, const VisitedRoom& b) {
    return a.room.address == b.room.address && a.state == b.state;
  }
};

// Those that this device has been in, and then those of the player's other devices.
std::vector<VisitedRoom> my_rooms(Context& context) {
  std::vector<VisitedRoom> rooms;
  for (const session::Destination& room : visited_rooms(context)) {
    if (is_in_my_rooms(context, room)) rooms.push_back({room});
  }
  for (session::Destination server : context.profiles.servers()) {
    for (const proto::MyRoom& state : context.profiles.state(server).rooms.value_or(std::vector<proto::MyRoom>())) {
      if (proto::fold_room_name(state.name) != state.name) continue;
      server.address.room = state.name;
      const auto known = std::find_if(rooms.begin(), rooms.end(), [&](const VisitedRoom& each) {
        return each.room.address.room == state.name &&
               context.profiles.key_of(each.room) == context.profiles.key_of(server);
      });
      (known != rooms.end() ? *known : rooms.emplace_back(VisitedRoom{server})).state = state;
    }
  }
  return rooms;
}

class VisitedRoomsScreen : public MenuScreen {
 public:
  explicit VisitedRoomsScreen(Context& context) : MenuScreen(context) {
    const Card card = append_card(context.tr("title.rooms"), true);
    card.heading.append("small", {.text = context.tr("visited.about")});
    for (const session::Destination& server : context.profiles.servers()) sync_record(context, server);
    follow_state(
        context, card.body, [&context] { return my_rooms(context); },
        [this, &list = card.body](const auto& rooms) { show(list, rooms); });
  }

  [[nodiscard]] std::string_view name() const override { return "rooms"; }

 private:
  void show(ui::Element& list, const std::vector<VisitedRoom>& rooms) {
    list.clear();
    if (rooms.empty()) list.append("p", {.classes = {"empty"}, .icon = "pin", .text = context_.tr("visited.none")});
    for (const auto& [room, state] : rooms) {
      std::string detail = whereabouts(context_, room);
      if (state.players > 0) detail += " · " + head_count_text(context_.texts, state.players, 0);
      auto& row = append_entry(list, {}, room.solo() ? context_.tr("visited.solo") : room.address.room, detail);
      if (state.news)
        row.get(".about").append("small", {.classes = {"news"}, .icon = "star", .text = context_.tr("visited.news")});
      append_button(row, {.classes = {"primary", "join"}, .text = context_.tr("lobby.join")},
                    [this, way = return_to(room)] { context_.navigator.show(way); });
    }
    if (ui::Element* first = list.query(".join")) first->focus();
  }
};

}  // namespace

std::vector<session::Destination> visited_rooms(const Context& context) {
  std::vector<session::Destination> rooms;
  std::set<std::string_view> seen;
  for (const settings::SavedToken& saved : context.preferences.get().tokens) {
    const auto room = session::destination_of(saved.room);
    const bool out_of_reach = room && room->kind == session::ServerKind::hosted && context.platform.origin;
    if (room && !out_of_reach && seen.insert(saved.room).second) rooms.push_back(*room);
  }
  return rooms;
}

void note_if_gone(Context& context, const session::Destination& room, const session::Problem& problem) {
  // When `main` is deleted, a new one takes its place.
  const bool deleted = problem.code == proto::ErrorCode::room_closed && room.address.room != "main";
  if (!deleted && problem.code != proto::ErrorCode::no_such_room) return;
  context.preferences.change([&](settings::Preferences& preferences) {
    for (settings::SavedToken& saved : preferences.tokens) {
      if (saved.room == token_key(room)) saved.room = key_when_gone(room);
    }
  });
  if (auto& listed = context.profiles.state(room).rooms)
    std::erase_if(*listed, [&](const proto::MyRoom& each) { return each.name == room.address.room; });
}

std::string saved_token(const Context& context, const session::Destination& room) {
  const std::string token = context.preferences.get().token_for(token_key(room));
  return token.empty() ? context.preferences.get().token_for(key_when_gone(room)) : token;
}

bool has_my_rooms(Context& context) {
  const auto may_have_some = [&](const session::Destination& server) {
    return context.profiles.saved(server).person != 0 && !context.profiles.state(server).rooms;
  };
  const std::vector<session::Destination> servers = context.profiles.servers();
  return !my_rooms(context).empty() || std::any_of(servers.begin(), servers.end(), may_have_some);
}

std::string visited_room_text(const Context& context, const session::Destination& room) {
  if (room.solo()) return context.tr("visited.solo");
  return room.address.room + " · " + whereabouts(context, room);
}

ScreenMaker return_to(const session::Destination& room) {
  return [room](Context& context) {
    if (room.solo()) return make_own_room_screen(context, room);
    if (room.kind == session::ServerKind::hosted) return make_host_screen(context, room.address.room);
    return make_join_screen(context, room.address.room_url());
  };
}

std::unique_ptr<Screen> make_visited_rooms_screen(Context& context) {
  return std::make_unique<VisitedRoomsScreen>(context);
}

}  // namespace isosweep::screens
