#include "client/screens/dialogs.hpp"

#include <fmt/chrono.h>

#include <array>

#include "proto/codec.hpp"

namespace isosweep::screens {
namespace {

std::string problem_key(const session::Problem& problem) {
  if (problem.failure != session::Failure::rejected) return "problem." + std::string(name_of(problem.failure));
  if (problem.reason && problem.reason != proto::Reason::unknown)
    return "reason." + std::string(proto::name_of(*problem.reason));
  return "refusal." + std::string(proto::name_of(problem.code));
}

}  // namespace

Dialog open_dialog(ui::Element& parent, std::string id, std::string title) {
  auto& scrim = parent.append("scrim", {.id = std::move(id), .modal = true});
  scrim.on(ui::Event::cancel, [&scrim] { scrim.remove(); });
  auto& dialog = scrim.append("dialog");
  dialog.append("h2", {.text = std::move(title)});
  return {scrim, dialog.append("div", {.classes = {"body"}}), dialog.append("div", {.classes = {"actions"}})};
}

void open_message(Context& context, Message message, const std::function<void()>& on_read) {
  const Dialog dialog = open_dialog(context.window.overlay(), "message", std::move(message.title));
  dialog.scrim.on(ui::Event::cancel, on_read);
  dialog.body.append("p", {.id = "message-text", .text = std::move(message.text), .live = ui::Live::own});
  append_close_button(dialog, {.id = "ok", .classes = {"primary"}, .text = context.tr("common.ok")}, on_read);
}

void open_confirmation(Context& context, Message question, std::string action, std::function<void()> on_confirm) {
  const Dialog dialog = open_dialog(context.window.overlay(), "confirmation", std::move(question.title));
  dialog.body.append("p", {.text = std::move(question.text), .live = ui::Live::own});
  append_close_button(dialog, {.id = "cancel", .text = context.tr("common.cancel")});
  append_close_button(dialog, {.id = "confirm", .classes = {"danger"}, .text = std::move(action)},
                      std::move(on_confirm));
}

void open_password_prompt(Context& context, std::string id, Message question,
                          std::function<void(const std::string&)> on_password) {
  const Dialog dialog = open_dialog(context.window.overlay(), std::move(id), std::move(question.title));
  dialog.body.append("p", {.text = std::move(question.text)});
  auto& field = append_field(dialog.body, context.tr("join.password"),
                             {.id = "password", .max_length = proto::max_secret_bytes, .masked = true});
  append_close_button(dialog, {.id = "cancel", .text = context.tr("common.cancel")});
  dialog.actions.append("button",
                        {.id = "enter", .classes = {"primary"}, .text = context.tr("common.ok"), .submits = true});
  dialog.scrim.on(ui::Event::submit, [dialog, &field, on_password = std::move(on_password)] {
    dialog.scrim.remove();
    on_password(field.value());
  });
  field.focus();
}

ui::Element& append_close_button(const Dialog& dialog, ui::ElementOptions button, std::function<void()> then) {
  return append_button(dialog.actions, std::move(button), [dialog, then = std::move(then)] {
    dialog.scrim.remove();
    if (then) then();
  });
}

std::string explain_reach(const settings::Translations& texts, const session::Address& address) {
  constexpr std::array keys{"reach.this_computer", "reach.local_network", "reach.private_network", "reach.internet"};
  return texts.get(keys.at(static_cast<std::size_t>(session::reach_of(address))),
                   {{"port", std::to_string(address.port)}});
}

std::string explain(const settings::Translations& texts, const session::Problem& problem,
                    const session::Address& address) {
  constexpr std::size_t longest_detail = 400;
  const std::string key = problem_key(problem);
  return texts.get(texts.has(key) ? key : "problem.rejected",
                   {{"host", address.host},
                    {"server", address.authority()},
                    {"room", address.room},
                    {"detail", std::string_view(problem.detail).substr(0, longest_detail)}});
}

}  // namespace isosweep::screens
