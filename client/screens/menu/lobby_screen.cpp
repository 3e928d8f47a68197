#include "client/screens/menu/lobby_screen.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/menu/hosting_screen.hpp"
#include "client/screens/menu/join_flow.hpp"
#include "client/screens/menu/join_screen.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/menu/room_dialogs.hpp"
#include "client/screens/menu/room_list.hpp"
#include "client/screens/menu/sign_in.hpp"
#include "client/screens/menu/solo.hpp"
#include "client/screens/menu/title_screen.hpp"
#include "client/screens/people/devices_dialog.hpp"
#include "client/screens/people/linking.hpp"
#include "client/screens/people/server_question.hpp"
#include "client/session/room_list_fetch.hpp"

namespace isosweep::screens {
namespace {

class LobbyScreen : public MenuScreen {
 public:
  LobbyScreen(Context& context, session::Destination server, const std::optional<proto::RoomList>& rooms)
      : MenuScreen(context),
        server_(std::move(server)),
        card_(append_card(context.tr("lobby.title"), true, [this] { go_back(); })),
        flow_(context, [this](const std::string& problem) { report(problem); }),
        sign_in_(context, server_, [this](const proto::RoomList& list) { receive(list); }) {
    if (server_.server_password.empty())
      server_.server_password = context.server_passwords[server_.address.server_url()];
    const bool hosted = server_.kind == session::ServerKind::hosted;
    card_.heading.append("small", {.text = hosted ? context.tr("lobby.hosting") : server_.address.authority()});
    // In a browser this is the first screen, so there is nothing to go back to.
    if (context.platform.origin) {
      card_.card.get("#back icon").set_class("back", false);
      card_.card.get("#back icon").set_class("menu");
    }
    if (hosted) append_invitation();
    problem_ = &append_problem(card_.body);
    list_ = &card_.body.append("div", {.id = "rooms"});
    note_ = &card_.body.append("p", {.classes = {"empty"}, .text = context.tr("lobby.loading")});
    append_button(
        card_.body,
        {.id = "unlock", .classes = {"primary"}, .icon = "lock", .text = context.tr("lobby.unlock"), .hidden = true},
        [this] { sign_in_.ask(SignIn::Password::server); });
    append_operator_button();
    append_button(*card_.heading.parent(),
                  {.id = "open-devices", .classes = {"ghost", "square"}, .icon = "phone", .hidden = true},
                  [this] { open_devices(context_, server_, has_page()); });
    append_footer();
    // That list was fetched without a password.
    if (rooms && (!rooms->withheld || server_.server_password.empty())) receive(*rooms);
  }

  [[nodiscard]] std::string_view name() const override { return "lobby"; }

  void update(Clock::time_point now) override {
    flow_.update();
    sign_in_.update();
    offer_first_room();
    // Where an address's passwords take turns, a refresh must not take the turn of what the player is waiting for.
    if (sign_in_.open() || flow_.joining()) return fetch_.reset();
    if (!fetch_ && now >= next_fetch_)
      fetch_ = std::make_unique<session::RoomListFetch>(*context_.platform.transport, server_.address,
                                                        server_.server_password, server_.operator_password,
                                                        context_.profiles.secret(server_));
    const auto result = fetch_ ? fetch_->poll() : std::nullopt;
    if (!result) return;
    fetch_.reset();
    if (const auto* rooms = std::get_if<proto::RoomList>(&*result)) {
      receive(*rooms);
    } else {
      show_problem(*problem_, explain(context_.texts, std::get<session::Problem>(*result), server_.address));
      note_->set_hidden(true);
      next_fetch_ = now + refresh_period;
    }
  }

 private:
  static constexpr std::chrono::seconds refresh_period{3};

  void append_invitation() {
    auto& banner = card_.body.append("div", {.id = "share-address"});
    auto& words = banner.append("div", {.classes = {"grow"}});
    words.append("small", {.text = context_.tr("lobby.invitation")});
    words.append("p", {.classes = {"address"}, .text = invitation()});
    append_button(banner, {.id = "copy", .icon = "copy", .text = context_.tr("lobby.copy")},
                  [this] { copy_text(context_, invitation(), context_.tr("lobby.copied")); });
    banner.append("small", {.id = "reach", .text = explain_reach(context_.texts, public_server(server_))});
  }

  [[nodiscard]] bool has_page() const { return proto::has_feature(rooms_.features, proto::feature::web); }
  [[nodiscard]] std::string invitation() const { return public_server(server_).link(has_page()); }

  void append_operator_button() {
    auto& button = card_.heading.parent()->append("button", {.id = "operator",
                                                             .classes = {"ghost", "small"},
                                                             .icon = "key",
                                                             .text = context_.tr("operator.button"),
                                                             .hidden = true});
    button.on(ui::Event::click, [this] {
      if (server_.operator_password.empty()) return sign_in_.ask(SignIn::Password::operators);
      open_confirmation(context_, {context_.tr("operator.sign_out.title"), context_.tr("operator.sign_out.about")},
                        context_.tr("operator.sign_out"), [this] { sign_out(); });
    });
  }

  void sign_out() {
    server_.operator_password.clear();
    card_.card.get("#operator").set_checked(false);
  }

  // A wrong password is not kept, because each refresh would count as another guess.
  void lock() {
    server_.server_password.clear();
    context_.server_passwords.erase(server_.address.server_url());
    sign_out();
    note_->set_text(context_.tr("lobby.withheld"));
    if (!std::exchange(asked_password_, true)) sign_in_.ask(SignIn::Password::server);
  }

  void append_footer() {
    const RoomRequest request = [this](const std::string& room, const proto::Join& join) { enter(room, join); };
    auto& footer = card_.card.append("div", {.classes = {"footer"}});
    name_ = &append_name_field(context_, footer);
    if (context_.platform.origin) {
      append_button(footer, {.id = "solo", .icon = "user", .text = context_.tr("title.solo")}, [this] {
        if (has_name()) context_.navigator.show(make_solo_screen);
      });
    }
    append_button(footer, {.id = "by-name", .text = context_.tr("lobby.by_name")}, [this, request] {
      if (has_name()) open_join_by_name(context_, request);
    });
    append_button(footer, {.id = "create", .icon = "plus", .text = context_.tr("lobby.create")}, [this, request] {
      if (has_name()) open_create_room(context_, rooms_, request);
    });
  }

  void receive(const proto::RoomList& rooms) {
    rooms_ = rooms;
    const bool locked_out = rooms.withheld && !rooms.uninvited;
    card_.card.get("#open-devices").set_hidden(locked_out);
    // A wrong password that stayed would count as a guess at each refresh.
    if (!rooms.is_operator && !locked_out) server_.operator_password.clear();
    if (rooms.max_tiles > 0) context_.origin_max_tiles = rooms.max_tiles;
    card_.card.get("#operator")
        .set_hidden(locked_out || !proto::has_feature(rooms.features, proto::feature::operators));
    card_.card.get("#operator").set_checked(!server_.operator_password.empty());
    card_.card.get("#unlock").set_hidden(!locked_out);
    if (ui::Element* shared = card_.body.query("#share-address .address")) shared->set_text(invitation());
    next_fetch_ = context_.window.now() + refresh_period;
    show_problem(*problem_, {});
    show_rooms(context_, *list_, rooms.rooms, [this](const std::string& room, bool watch) {
      if (has_name()) enter(room, {.spectator = watch});
    });
    const std::size_t left_out = rooms.rooms.size() - std::min(rooms.rooms.size(), max_rooms_shown);
    note_->set_hidden(!rooms.rooms.empty() && left_out == 0);
    note_->set_text(context_.tr(left_out > 0 ? "lobby.more_rooms" : "lobby.no_rooms", {{"count", left_out}}));
    if (rooms.uninvited) note_->set_text(context_.tr("reason.server_not_invited"));
    if (locked_out) return lock();
    if (context_.platform.origin) context_.platform.origin->link_code.clear();
    if (const std::string code = std::exchange(server_.address.link_code, {}); !code.empty())
      offer_link(context_, server_, code);
  }

  // Once, when there is a room and no dialog is in the way.
  void offer_first_room() {
    if (offered_ || list_->children().empty() || context_.window.document().modal() != nullptr) return;
    offered_ = true;
    if (context_.window.document().focused() == nullptr) list_->get(".join").focus();
  }

  bool has_name() {
    const bool named = accept_name(context_, *name_);
    if (!named) context_.window.notify(context_.tr("common.bad_name"));
    return named;
  }

  void enter(const std::string& room, const proto::Join& join) {
    session::Destination destination = server_;
    destination.address.room = room;
    const bool locked = std::any_of(rooms_.rooms.begin(), rooms_.rooms.end(), [&](const proto::RoomSummary& listed) {
      return listed.name == room && listed.locked && !listed.invited_only;
    });
    flow_.start(std::move(destination), join, locked && !join.create);
  }

  void report(const std::string& problem) {
    if (problem.empty()) return;
    if (ui::Element* line = context_.window.page().query("scrim .problem")) {
      show_problem(*line, problem);
    } else {
      open_message(context_, {context_.tr("join.failed"), problem});
    }
  }

  void go_back() {
    if (context_.platform.origin) return context_.navigator.show(make_title_screen);
    if (server_.kind == session::ServerKind::remote) {
      context_.navigator.show([](Context& context) { return make_join_screen(context); });
      return;
    }
    confirm_end_of_hosting(context_, false, [this] { context_.navigator.show(make_title_screen); });
  }

  session::Destination server_;
  Card card_;
  JoinFlow flow_;
  SignIn sign_in_;
  ui::Element* problem_ = nullptr;
  ui::Element* list_ = nullptr;
  ui::Element* note_ = nullptr;
  ui::Element* name_ = nullptr;
  proto::RoomList rooms_;
  std::unique_ptr<session::RoomListFetch> fetch_;
  Clock::time_point next_fetch_;
  bool offered_ = false;
  bool asked_password_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_lobby_screen(Context& context, const session::Destination& server,
                                          const std::optional<proto::RoomList>& rooms) {
  return std::make_unique<LobbyScreen>(context, server, rooms);
}

std::unique_ptr<Screen> make_origin_lobby(Context& context) {
  return make_lobby_screen(context, {context.platform.origin.value_or(session::Address{})});
}

}  // namespace isosweep::screens
