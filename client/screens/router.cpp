#include "client/screens/router.hpp"

#include <map>

#include "client/screens/atlas/atlas_screen.hpp"
#include "client/screens/daily/calendar_screen.hpp"
#include "client/screens/history/history_screen.hpp"
#include "client/screens/learn/learn_screen.hpp"
#include "client/screens/menu/join_screen.hpp"
#include "client/screens/menu/lobby_screen.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/menu/replays_screen.hpp"
#include "client/screens/menu/solo.hpp"
#include "client/screens/menu/title_screen.hpp"
#include "client/screens/menu/visited_rooms.hpp"

namespace isosweep::screens {
namespace {

const std::map<std::string_view, ScreenMaker>& routed_menus() {
  static const std::map<std::string_view, ScreenMaker> menus{
      {"lobby", make_origin_lobby},     {"title", make_title_screen},       {"rooms", make_visited_rooms_screen},
      {"history", make_history_screen}, {"calendar", make_calendar_screen}, {"replays", make_replays_screen},
      {"learn", make_learn_screen},     {"atlas", make_atlas_screen}};
  return menus;
}

std::unique_ptr<Screen> make_screen_for_room(Context& context) {
  session::Address address = context.platform.origin.value_or(session::Address{});
  address.room = context.route.room;
  // A bookmark may name the private room in which this player's Solo or Daily is kept.
  const session::Destination own{address, session::ServerKind::solo};
  if (!context.preferences.get().token_for(token_key(own)).empty()) return make_own_room_screen(context, own);
  address.room_named = true;
  address.link_code.clear();
  return make_join_screen(context, address.link(true), {.spectator = context.route.spectator});
}

}  // namespace

bool has_route(std::string_view screen) { return routed_menus().contains(screen); }

std::unique_ptr<Screen> make_routed_screen(Context& context) {
  const std::string screen = context.route.screen;
  if (needs_welcome(context)) return make_welcome_screen(context, make_routed_screen, screen == "room");
  if (screen == "room") return make_screen_for_room(context);
  if (screen == "past") return make_past_daily_screen(context, 0);
  if (screen == "solo" || screen == "daily") {
    // The title screen asks a newcomer for a name.
    if (!knows_name(context)) return make_title_screen(context);
    return screen == "solo" ? make_solo_screen(context) : make_daily_screen(context);
  }
  return routed_menus().at(has_route(screen) ? std::string_view(screen) : "lobby")(context);
}

}  // namespace isosweep::screens
