#include "client/screens/menu/join_flow.hpp"

#include <utility>

#include "client/screens/dialogs.hpp"
#include "client/screens/menu/lobby_screen.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/menu/password_dialog.hpp"
#include "client/screens/menu/title_screen.hpp"
#include "client/screens/menu/visited_rooms.hpp"
#include "client/screens/play_screens.hpp"

namespace isosweep::screens {

JoinFlow::JoinFlow(Context& context, std::function<void(const std::string&)> on_end)
    : context_(context), on_end_(std::move(on_end)) {}

void JoinFlow::start(session::Destination destination, proto::Join join, bool locked) {
  if (destination.server_password.empty())
    destination.server_password = context_.server_passwords[destination.address.server_url()];
  destination_ = std::move(destination);
  join_ = std::move(join);
  join_.name = player_name(context_);
  if (!join_.create) join_.token = saved_token(context_, destination_);
  join_.device = context_.platform.device_label;
  // A local room is made at its first join, and heeds this only then.
  if (destination_.kind == session::ServerKind::local) join_.create = own_room();
  if (const int color = context_.preferences.get().color; color > 0) join_.color = color - 1;
  const bool may_be_known = !join_.token.empty() || context_.profiles.saved(destination_).person != 0;
  if (locked && !may_be_known && destination_.operator_password.empty()) {
    ask_password("join.room_password", join_.password);
  } else {
    connect();
  }
}

void JoinFlow::update() {
  if (!connection_) return;
  auto arrived = connection_->poll(context_.window.now());
  for (auto next = arrived.begin(); next != arrived.end(); ++next) {
    if (auto* welcome = std::get_if<proto::Welcome>(&*next)) {
      enter(std::move(*welcome), {std::make_move_iterator(next + 1), std::make_move_iterator(arrived.end())});
      return;
    }
    if (const auto* status = std::get_if<session::Status>(&*next);
        status != nullptr && status->state == session::ConnectionState::closed) {
      refused(status->problem.value_or(session::Problem{}));
      return;
    }
  }
}

proto::Create JoinFlow::own_room() const {
  return {.settings = {.daily = destination_.for_daily}, .options = {.listed = false}};
}

void JoinFlow::connect() {
  join_.server_password = destination_.server_password;
  join_.operator_password = destination_.operator_password;
  join_.profile = context_.profiles.secret(destination_);
  connection_ = std::make_unique<session::Connection>(
      context_.transport_to(destination_),
      session::ConnectionOptions{destination_.address, join_, {}, context_.platform.origin.has_value()},
      context_.window.now());
  if (!destination_.solo()) show_waiting();
}

void JoinFlow::show_waiting() {
  close_dialog();
  const Dialog dialog = open_dialog(context_.window.page(), "joining",
                                    context_.tr("join.joining", {{"room", destination_.address.room}}));
  dialog_ = &dialog.scrim.on(ui::Event::cancel, [this] { end({}); });
  dialog.body.append("p", {.classes = {"muted"},
                           .text = context_.tr("join.contacting", {{"server", destination_.address.authority()}})});
  append_button(dialog.actions, {.id = "cancel", .text = context_.tr("common.cancel")}, [this] { end({}); });
}

void JoinFlow::enter(proto::Welcome welcome, std::vector<session::Incoming> backlog) {
  keep_server_password();
  drop_invitation();
  if (destination_.kind != session::ServerKind::local) context_.origin_max_tiles = welcome.server.max_tiles;
  context_.preferences.change([&](settings::Preferences& preferences) {
    preferences.name = join_.name;
    if (destination_.kind == session::ServerKind::remote)
      preferences.remember_server(destination_.address.server_url());
  });
  const auto room = std::make_shared<session::JoinedRoom>(
      session::JoinedRoom{std::move(connection_), std::move(welcome), std::move(backlog), destination_});
  const ScreenMaker lobby = [destination = destination_](Context& context) {
    return make_lobby_screen(context, destination);
  };
  context_.navigator.show([room](Context& context) { return make_game_screen(context, std::move(*room)); },
                          room->solo() ? make_title_screen : lobby);
}

void JoinFlow::refused(const session::Problem& problem) {
  connection_.reset();
  if (problem.failure == session::Failure::newer_server && context_.platform.reload()) return;
  // Whatever refuses a room by its name or password has let the server's password pass.
  if (problem.code == proto::ErrorCode::wrong_password || problem.code == proto::ErrorCode::no_such_room ||
      problem.code == proto::ErrorCode::room_exists) {
    keep_server_password();
  }
  if (problem.code == proto::ErrorCode::wrong_password) {
    ask_password("join.room_password", join_.password);
  } else if (problem.code == proto::ErrorCode::wrong_server_password) {
    context_.server_passwords.erase(destination_.address.server_url());
    ask_password("join.server_password", destination_.server_password);
  } else if (problem.reason == proto::Reason::wrong_operator_password) {
    ask_password("join.operator_password", destination_.operator_password);
  } else if (problem.code == proto::ErrorCode::no_such_room && destination_.solo() && !join_.create &&
             (!context_.platform.origin || destination_.next_game)) {
    join_.create = own_room();
    join_.token.clear();
    connect();
  } else {
    if (problem.reason == proto::Reason::invitation_ended) drop_invitation();
    note_if_gone(context_, destination_, problem);
    end(explain(context_.texts, problem, destination_.address));
  }
}

void JoinFlow::ask_password(const std::string& key, std::string& password) {
  close_dialog();
  PasswordQuestion question{
      .words = {context_.tr(key + ".title"),
                context_.tr(key, {{"room", destination_.address.room}, {"server", destination_.address.authority()}})},
      .action = context_.tr("join.enter"),
      .problem = password.empty() ? "" : context_.tr("join.wrong_password")};
  const auto try_password = [this, &password](const std::string& typed) {
    password = typed;
    connect();
  };
  // A wrong password that stayed would be tried again with the next room.
  password.clear();
  dialog_ = &open_password_dialog(context_, std::move(question), try_password, [this] { end({}); });
}

void JoinFlow::keep_server_password() {
  context_.server_passwords[destination_.address.server_url()] = destination_.server_password;
}

void JoinFlow::drop_invitation() {
  destination_.address.invitation.clear();
  if (context_.platform.origin) context_.platform.origin->invitation.clear();
}

void JoinFlow::close_dialog() {
  if (dialog_ != nullptr) std::exchange(dialog_, nullptr)->remove();
}

void JoinFlow::end(const std::string& problem) {
  connection_.reset();
  close_dialog();
  on_end_(problem);
}

}  // namespace isosweep::screens
