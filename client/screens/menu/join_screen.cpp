#include "client/screens/menu/join_screen.hpp"

#include <array>
#include <utility>

#include "client/screens/dialogs.hpp"
#include "client/screens/menu/join_flow.hpp"
#include "client/screens/menu/lobby_screen.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/menu/title_screen.hpp"
#include "client/session/room_list_fetch.hpp"
#include "common/text/ascii.hpp"

namespace isosweep::screens {
namespace {

class JoinScreen : public MenuScreen {
 public:
  JoinScreen(Context& context, const std::string& given, proto::Join join)
      : MenuScreen(context),
        card_(append_card(
            context.tr("join.title"), false,
            [&context] { context.navigator.show(context.platform.origin ? make_origin_lobby : make_title_screen); })),
        address_(append_field(card_.body, context.tr("join.address"),
                              {.id = "address", .placeholder = context.tr("join.address.example"), .value = given})),
        name_(append_name_field(context, card_.body)),
        problem_(append_problem(card_.body)),
        progress_(card_.body.append("p", {.id = "progress", .classes = {"muted"}, .hidden = true})),
        flow_(context, [this](const std::string& problem) { show_problem(problem_, problem); }),
        join_(std::move(join)) {
    card_.body.append("button",
                      {.id = "connect", .classes = {"primary"}, .text = context.tr("join.connect"), .submits = true});
    card_.card.on(ui::Event::submit, [this] { connect(false); });
    const std::string scheme = lower_case(given.substr(0, given.find("://")));
    const bool by_link = context.platform.origin || scheme == "isosweep" || scheme == "isosweeps";
    const auto parsed = session::parse_address(given);
    const auto* room = by_link ? std::get_if<session::Address>(&parsed) : nullptr;
    if (room != nullptr && room->link_code.empty() && (context.platform.origin || !knows_name(context))) {
      invited_ = true;
      card_.heading.get("h2").set_text(context.tr("join.invited", {{"room", room->room}}));
      card_.heading.append("small", {.text = room->authority()});
      card_.body.get("#connect").set_text(context.tr("join.enter"));
      address_.parent()->set_hidden(true);
      context.window.document().focus_by_keyboard(&name_);
      if (knows_name(context)) connect(true);
      return;
    }
    append_recent_servers();
    address_.focus();
    if (!given.empty()) connect(true);
  }

  [[nodiscard]] std::string_view name() const override { return "join"; }

  void update(Clock::time_point /*now*/) override {
    flow_.update();
    // The server has told a page that lost its storage who its cookie is.
    if (invited_ && nameless_ && knows_name(context_) && !flow_.joining() && name_.value() == player_name(context_)) {
      nameless_ = false;
      connect(true);
    }
    const auto result = fetch_ ? fetch_->poll() : std::nullopt;
    if (!result) return;
    stop_fetching();
    if (const auto* problem = std::get_if<session::Problem>(&*result)) {
      if (room_otherwise_ && problem->failure != session::Failure::timed_out) return enter(*room_otherwise_);
      show_problem(problem_, explain(context_.texts, *problem, server_));
      return;
    }
    if (in_a_hurry_) return enter(server_);
    context_.preferences.change(
        [&](settings::Preferences& preferences) { preferences.remember_server(server_.server_url()); });
    context_.navigator.show([server = server_, rooms = std::get<proto::RoomList>(*result)](Context& context) {
      return make_lobby_screen(context, {server}, rooms);
    });
  }

 private:
  void append_recent_servers() {
    if (context_.preferences.get().recent_servers.empty()) return;
    auto& list = card_.body.append("div", {.id = "recent"});
    list.append("label", {.text = context_.tr("join.recent")});
    for (const std::string& server : context_.preferences.get().recent_servers) {
      auto& row = list.append("div", {.classes = {"row"}});
      append_button(row, {.classes = {"ghost", "server"}, .icon = "clock", .text = server}, [this, server] {
        address_.set_value(server);
        connect(false);
      });
      append_button(row, {.classes = {"ghost", "small", "square", "forget"}, .icon = "close"},
                    [this, &list, &row, server] {
                      context_.preferences.change(
                          [&](settings::Preferences& preferences) { std::erase(preferences.recent_servers, server); });
                      row.remove();
                      list.set_hidden(context_.preferences.get().recent_servers.empty());
                      address_.focus();
                    });
    }
  }

  // An address that names no room leads to the lobby, unless the player is in a hurry.
  void connect(bool at_once) {
    stop_fetching();
    const auto parsed = session::parse_address(address_.value());
    const auto* error = std::get_if<session::AddressError>(&parsed);
    address_.set_class("invalid", error != nullptr);
    if (error != nullptr) {
      constexpr std::array keys{"address.empty", "address.bad_scheme", "address.bad_host", "address.bad_port",
                                "address.bad_room"};
      show_problem(problem_, context_.tr(keys.at(static_cast<std::size_t>(error->fault))));
      address_.focus();
      return;
    }
    const bool named = accept_name(context_, name_);
    nameless_ = !named;
    show_problem(problem_, named ? "" : context_.tr("common.bad_name"));
    if (!named) return;
    server_ = std::get<session::Address>(parsed);
    const bool is_link = !server_.link_code.empty();
    in_a_hurry_ = (at_once || invited_) && !is_link;
    room_otherwise_.reset();
    if (const auto under_path = session::as_server_under_path(address_.value())) {
      room_otherwise_ = std::exchange(server_, *under_path);
    } else if (in_a_hurry_ || (server_.room_named && !is_link)) {
      return enter(server_);
    }
    fetch_ = std::make_unique<session::RoomListFetch>(*context_.platform.transport, server_, "", "",
                                                      context_.profiles.secret({server_}));
    progress_.set_text(context_.tr("join.contacting", {{"server", server_.authority()}}));
    progress_.set_hidden(false);
  }

  void enter(const session::Address& room) {
    flow_.start(
        {.address = room, .server_password = join_.server_password, .operator_password = join_.operator_password},
        {.spectator = join_.spectator});
  }

  void stop_fetching() {
    fetch_.reset();
    progress_.set_hidden(true);
  }

  Card card_;
  ui::Element& address_;
  ui::Element& name_;
  ui::Element& problem_;
  ui::Element& progress_;
  JoinFlow flow_;
  proto::Join join_;
  bool invited_ = false;
  bool nameless_ = !knows_name(context_);
  session::Address server_;
  std::optional<session::Address> room_otherwise_;  // what the address means if no server answers at `server_`
  bool in_a_hurry_ = false;
  std::unique_ptr<session::RoomListFetch> fetch_;
};

}  // namespace

std::unique_ptr<Screen> make_join_screen(Context& context, const std::string& address, const proto::Join& join) {
  return std::make_unique<JoinScreen>(context, address, join);
}

}  // namespace isosweep::screens
