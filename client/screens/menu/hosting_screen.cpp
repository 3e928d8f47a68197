#include "client/screens/menu/hosting_screen.hpp"

#include "client/screens/dialogs.hpp"
#include "client/screens/menu/join_flow.hpp"
#include "client/screens/menu/lobby_screen.hpp"
#include "client/screens/menu/menu_screen.hpp"

namespace isosweep::screens {
namespace {

class HostingScreen : public MenuScreen {
 public:
  HostingScreen(Context& context, session::ServerKind kind, std::string room, session::Destination wish = {})
      : MenuScreen(context),
        room_(std::move(room)),
        wish_(std::move(wish)),
        flow_(context, [this](const std::string& problem) { give_up(problem); }) {
    const Card card = append_card(context.tr("local.starting"), false, [this] { give_up({}); });
    card.body.append("p", {.classes = {"muted"}, .text = context.tr("local.saved")});
    card.card.get("#back").focus();
    context.local_server = context.platform.start_server(kind);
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
    server.for_daily = wish_.for_daily;
    server.next_game = wish_.next_game;
    if (!room_.empty()) server.address.room = room_;
    if (server.kind == session::ServerKind::solo || !room_.empty()) return flow_.start(server);
    context_.navigator.show([server](Context& context) { return make_lobby_screen(context, server); });
  }

  void give_up(const std::string& problem) {
    context_.navigator.leave({context_.tr(listening_ ? "join.failed" : "local.failed"), problem});
  }

  std::string room_;
  session::Destination wish_;  // what the player has come to play
  JoinFlow flow_;
  bool listening_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_host_screen(Context& context, const std::string& room) {
  return std::make_unique<HostingScreen>(context, session::ServerKind::hosted, room);
}

std::unique_ptr<Screen> make_solo_server_screen(Context& context, const session::Destination& room) {
  return std::make_unique<HostingScreen>(context, session::ServerKind::solo,
                                         session::is_daily_room(room) ? room.address.room : "", room);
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
