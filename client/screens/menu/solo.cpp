#include "client/screens/menu/solo.hpp"

#include <random>

#include "client/history/daily.hpp"
#include "client/screens/menu/hosting_screen.hpp"
#include "client/screens/menu/join_flow.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/menu/visited_rooms.hpp"
#include "common/board/presets.hpp"

namespace isosweep::screens {
namespace {

using session::Destination;
using session::ServerKind;

Destination local_solo_room(bool daily) {
  return {{.room = std::string(daily ? session::daily_room : "solo")}, ServerKind::local};
}

// Its name is all that keeps others out, so it cannot be guessed.
Destination private_solo_room(const Context& context) {
  for (const Destination& room : visited_rooms(context)) {
    if (room.kind == ServerKind::solo && !session::is_daily_room(room)) return room;
  }
  constexpr std::string_view symbols = "abcdefghijklmnopqrstuvwxyz234567";
  std::random_device random;
  std::string name = "solo-";
  for (int count = 0; count < 20; ++count) name += symbols[random() % symbols.size()];
  return {{.room = name}, ServerKind::solo};
}

Destination latest_own_room(const Context& context, bool daily) {
  for (const Destination& room : visited_rooms(context)) {
    if (room.solo() && session::is_daily_room(room) == daily && room.address.room != session::past_daily_room)
      return room;
  }
  return local_solo_room(daily);
}

class PageSoloScreen : public MenuScreen {
 public:
  PageSoloScreen(Context& context, Destination room)
      : MenuScreen(context), room_(std::move(room)), flow_(context, [this](const std::string& why) { give_up(why); }) {
    const std::string name = room_.address.room;
    room_.address = context.platform.origin.value_or(session::Address{});
    room_.address.room = name;
    const Card card =
        append_card(context.tr(room_.for_daily ? "title.daily" : "title.solo"), false, [this] { give_up({}); });
    if (room_.kind == ServerKind::solo)
      card.body.append(
          "p", {.classes = {"muted"}, .text = context.tr("join.contacting", {{"server", room_.address.authority()}})});
    card.card.get("#back").focus();
    flow_.start(room_);
  }

  [[nodiscard]] std::string_view name() const override { return "starting"; }
  void update(Clock::time_point /*now*/) override { flow_.update(); }

 private:
  void give_up(const std::string& problem) {
    if (problem.empty() || room_.kind == ServerKind::local || room_.next_game)
      return context_.navigator.leave({context_.tr("join.failed"), problem});
    // Yesterday's daily board is not worth a word.
    if (!room_.for_daily)
      context_.navigator.tell({context_.tr("solo.on_device"), problem + '\n' + context_.tr("solo.instead")});
    context_.navigator.show(return_to(local_solo_room(room_.for_daily)));
  }

  Destination room_;
  JoinFlow flow_;
};

bool is_in_private_room_of_page(const Context& context, const session::Session& session) {
  return context.platform.origin && session.room().destination.kind == ServerKind::solo;
}

}  // namespace

std::unique_ptr<Screen> make_solo_screen(Context& context) {
  return make_own_room_screen(context, latest_own_room(context, false));
}

std::unique_ptr<Screen> make_daily_screen(Context& context) {
  return make_own_room_screen(context, latest_own_room(context, true));
}

std::unique_ptr<Screen> make_beginner_screen(Context& context) {
  Destination room = local_solo_room(false);
  room.next_game = proto::Settings{.rules = {.size = presets.front().size, .mines = presets.front().mines}};
  return make_own_room_screen(context, room);
}

std::unique_ptr<Screen> make_past_daily_screen(Context& context, int date) {
  Destination room{{.room = std::string(session::past_daily_room)}, ServerKind::local};
  if (date != 0) room.next_game = proto::Settings{.daily = true, .date = date};
  return make_own_room_screen(context, room);
}

std::unique_ptr<Screen> make_own_room_screen(Context& context, Destination room) {
  room.for_daily = session::is_daily_room(room) && !room.next_game && room.address.room != session::past_daily_room;
  if (!context.platform.origin) return make_solo_server_screen(context, room);
  return std::make_unique<PageSoloScreen>(context, room);
}

int largest_board(const Context& context, const session::Session& session) {
  if (!context.platform.origin || !session.room().solo()) return session.replica().server().max_tiles;
  return std::max(context.platform.max_local_tiles, context.origin_max_tiles);
}

bool move_for_game(Context& context, const session::Session& session, const proto::Settings& settings) {
  if (!context.platform.origin || !session.room().solo()) return false;
  const bool fits = settings.daily || settings.rules.size.tiles() <= context.platform.max_local_tiles;
  if (fits != is_in_private_room_of_page(context, session)) return false;
  if (fits && session.game_in_progress()) context.window.notify(context.tr("solo.left_on_server"));
  Destination room = fits ? local_solo_room(false) : private_solo_room(context);
  room.next_game = settings;
  context.navigator.show(return_to(room));
  return true;
}

bool move_if_unneeded(Context& context, const session::Session& session) {
  if (!is_in_private_room_of_page(context, session)) return false;
  const proto::GameInfo& game = session.replica().game();
  const bool daily = session.room().destination.for_daily;
  const bool needed = daily ? game.rules.daily_date == date_of(context.wall_time()) ||
                                  (game.rules.daily_date == 0 && session.game_in_progress())
                            : session.game_in_progress() || !session.replica().room().set_aside.empty() ||
                                  game.size().tiles() > context.platform.max_local_tiles;
  if (!needed) context.navigator.show(return_to(local_solo_room(daily)));
  return !needed;
}

}  // namespace isosweep::screens
