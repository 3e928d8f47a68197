#include "client/screens/menu/hosting_screen.hpp"

#include <random>

#include "client/screens/dialogs.hpp"
#include "client/screens/menu/join_flow.hpp"
#include "client/screens/menu/lobby_screen.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/menu/visited_rooms.hpp"

namespace isosweep::screens {
namespace {

// Its name is all that keeps others out, so it cannot be guessed.
std::string private_room_name(const Context& context, bool daily) {
  for (const session::Destination& room : visited_rooms(context)) {
    if (room.kind == session::ServerKind::solo && session::is_daily_room(room) == daily) return room.address.room;
  }
  constexpr std::string_view symbols = "abcdefghijklmnopqrstuvwxyz234567";
  std::random_device random;
  std::string name = std::string(daily ? session::daily_room : "solo") + '-';
  for (int count = 0; count < 20; ++count) name += symbols[random() % symbols.size()];
  return name;
}

class HostingScreen : public MenuScreen {
 public:
  HostingScreen(Context& context, session::ServerKind kind, std::string room, bool daily = false)
      : MenuScreen(context),
        room_(std::move(room)),
        daily_(daily),
        flow_(context, [this](const std::string& problem) { give_up(problem); }) {
    const std::optional<session::Address>& origin = context.platform.origin;
    const Card card = append_card(context.tr(!origin ? "local.starting"
                                             : daily ? "title.daily"
                                                     : "title.solo"),
                                  false, [this] { give_up({}); });
    card.body.append("p", {.classes = {"muted"},
                           .text = origin ? context.tr("join.contacting", {{"server", origin->authority()}})
                                          : context.tr("local.saved")});
    card.card.get("#back").focus();
    if (origin) {
      room_ = private_room_name(context, daily);
      go_on({*origin, kind});
    } else {
      context.local_server = context.platform.start_server(kind);
    }
  }

  [[nodiscard]] std::string_view name() const override { return "starting"; }

  void update(Clock::time_point /*now*/) override {
    if (listening_) return flow_.update();
    const session::LocalServer::Progress progress = context_.local_server->poll();
    if (const auto* destination = std::get_if<session::Destination>(&progress)) go_on(*destination);
    if (const auto* failure = std::get_if<session::StartFailure>(&progress)) {
      const char* key = failure->cause == session::StartFailure::Cause::not_installed ? "local.missing"
                        : failure->detail.empty()                                     ? "local.silent"
                                                                                      : "local.stopped";
      give_up(context_.tr(key, {{"detail", failure->detail}, {"file", failure->log}}));
    }
  }

 private:
  void go_on(session::Destination server) {
    listening_ = true;
    server.for_daily = daily_;
    if (!room_.empty()) server.address.room = room_;
    if (server.kind == session::ServerKind::solo || !room_.empty()) return flow_.start(server);
    context_.navigator.show([server](Context& context) { return make_lobby_screen(context, server); });
  }

  void give_up(const std::string& problem) {
    context_.navigator.leave({context_.tr(listening_ ? "join.failed" : "local.failed"), problem});
  }

  std::string room_;
  bool daily_;
  JoinFlow flow_;
  bool listening_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_host_screen(Context& context, const std::string& room) {
  return std::make_unique<HostingScreen>(context, session::ServerKind::hosted, room);
}

std::unique_ptr<Screen> make_solo_screen(Context& context) {
  return std::make_unique<HostingScreen>(context, session::ServerKind::solo, "");
}

std::unique_ptr<Screen> make_daily_screen(Context& context) {
  return std::make_unique<HostingScreen>(context, session::ServerKind::solo, std::string(session::daily_room), true);
}

void confirm_end_of_hosting(Context& context, bool host_in_room, const std::function<void()>& end) {
  const std::optional<int> players = context.local_server ? context.local_server->count_players() : 0;
  const int guests = players.value_or(0) - (host_in_room ? 1 : 0);
  if (players && guests <= 0) return end();
  if (ui::Element* earlier = context.window.overlay().query("#confirmation")) earlier->remove();
  const std::string about =
      players ? context.tr("lobby.stop.about", {{"count", guests}}) : context.tr("lobby.stop.about_anyone");
  open_confirmation(context, {context.tr("lobby.stop.title"), about}, context.tr("lobby.stop"), end);
}

}  // namespace isosweep::screens
