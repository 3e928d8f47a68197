#include "client/screens/menu/sign_in.hpp"

#include <utility>

#include "client/screens/dialogs.hpp"
#include "client/screens/menu/password_dialog.hpp"

namespace isosweep::screens {

SignIn::SignIn(Context& context, session::Destination& server, std::function<void(const proto::RoomList&)> on_rooms)
    : context_(context), server_(server), on_rooms_(std::move(on_rooms)) {}

void SignIn::ask(Password which, std::string problem) {
  which_ = which;
  close();
  PasswordQuestion question{.action = context_.tr("common.ok"), .problem = std::move(problem)};
  if (which_ == Password::server) {
    question.words = {context_.tr("join.server_password.title"),
                      context_.tr("join.server_password", {{"server", server_.address.authority()}})};
  } else {
    question.id = "operator-sign-in";
    question.words = {context_.tr("join.operator_password.title"), context_.tr("operator.about")};
  }
  dialog_ = &open_password_dialog(
      context_, std::move(question), [this](const std::string& password) { check(password); }, [this] { close(); });
}

void SignIn::check(const std::string& password) {
  if (fetch_) return;
  tried_ = server_;
  tried_.operator_password.clear();
  (which_ == Password::server ? tried_.server_password : tried_.operator_password) = password;
  fetch_ =
      std::make_unique<session::RoomListFetch>(*context_.platform.transport, tried_.address, tried_.server_password,
                                               tried_.operator_password, context_.profiles.secret(tried_));
  ui::Element& problem = dialog_->get(".problem");
  show_problem(problem, {});
  problem.parent()->append("p", {.id = "checking", .classes = {"muted"}, .text = context_.tr("join.checking")});
}

void SignIn::update() {
  const auto result = fetch_ ? fetch_->poll() : std::nullopt;
  if (!result) return;
  const auto* rooms = std::get_if<proto::RoomList>(&*result);
  if (rooms == nullptr)
    return ask(which_, explain(context_.texts, std::get<session::Problem>(*result), server_.address));
  const bool locked_out = rooms->withheld && !rooms->uninvited;
  if (which_ == Password::server ? locked_out : !locked_out && !rooms->is_operator)
    return ask(which_, context_.tr("join.wrong_password"));
  // If the server's password has changed meanwhile, the operators' was not looked at.
  if (!locked_out) {
    server_ = tried_;
    context_.server_passwords[server_.address.server_url()] = server_.server_password;
  }
  close();
  on_rooms_(*rooms);
}

void SignIn::close() {
  fetch_.reset();
  if (dialog_ != nullptr) std::exchange(dialog_, nullptr)->remove();
}

}  // namespace isosweep::screens
