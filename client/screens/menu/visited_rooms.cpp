#include "client/screens/menu/visited_rooms.hpp"

#include <set>

#include "client/screens/menu/hosting_screen.hpp"
#include "client/screens/menu/join_screen.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/menu/solo.hpp"
#include "client/screens/widgets.hpp"

namespace isosweep::screens {
namespace {

// No destination can be read from it.
std::string key_when_gone(const session::Destination& room) { return "gone://" + token_key(room); }

std::string whereabouts(const Context& context, const session::Destination& room) {
  if (room.solo()) return context.tr("visited.on_server");
  return room.kind == session::ServerKind::hosted ? context.tr("visited.hosted") : room.address.authority();
}

class VisitedRoomsScreen : public MenuScreen {
 public:
  explicit VisitedRoomsScreen(Context& context) : MenuScreen(context) {
    const Card card = append_card(context.tr("title.rooms"), true);
    card.heading.append("small", {.text = context.tr("visited.about")});
    for (const session::Destination& room : visited_rooms(context)) {
      if (!is_in_my_rooms(context, room)) continue;
      auto& row = append_entry(card.body, {}, room.solo() ? context.tr("visited.solo") : room.address.room,
                               whereabouts(context, room));
      append_button(row, {.classes = {"primary", "join"}, .text = context.tr("lobby.join")},
                    [&context, room] { context.navigator.show(return_to(room)); });
    }
    if (ui::Element* first = card.body.query(".join")) first->focus();
  }

  [[nodiscard]] std::string_view name() const override { return "rooms"; }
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

bool is_in_my_rooms(const Context& context, const session::Destination& room) {
  return !room.solo() ||
         (context.platform.origin && room.kind == session::ServerKind::solo && !session::is_daily_room(room));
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
}

std::string saved_token(const Context& context, const session::Destination& room, const std::string& name) {
  std::string token = context.preferences.get().token_for(token_key(room), name);
  if (token.empty()) token = context.preferences.get().token_for(key_when_gone(room), name);
  return token;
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
