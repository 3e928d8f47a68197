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
  dialog.body.append("p", {.id = "message-text", .text = std::move(message.text)});
  dialog.actions.append("button", {.id = "ok", .classes = {"primary"}, .text = context.tr("common.ok")})
      .on(ui::Event::click, [dialog, on_read] {
        dialog.scrim.remove();
        on_read();
      });
}

void open_confirmation(Context& context, Message question, std::string action, std::function<void()> on_confirm) {
  const Dialog dialog = open_dialog(context.window.overlay(), "confirmation", std::move(question.title));
  dialog.body.append("p", {.text = std::move(question.text)});
  dialog.actions.append("button", {.id = "cancel", .text = context.tr("common.cancel")}).on(ui::Event::click, [dialog] {
    dialog.scrim.remove();
  });
  dialog.actions.append("button", {.id = "confirm", .classes = {"danger"}, .text = std::move(action)})
      .on(ui::Event::click, [dialog, on_confirm = std::move(on_confirm)] {
        dialog.scrim.remove();
        on_confirm();
      });
}

void open_password_prompt(Context& context, std::string id, Message question,
                          std::function<void(const std::string&)> on_password) {
  const Dialog dialog = open_dialog(context.window.overlay(), std::move(id), std::move(question.title));
  dialog.body.append("p", {.text = std::move(question.text)});
  auto& field = append_field(dialog.body, context.tr("join.password"),
                             {.id = "password", .max_length = proto::max_secret_bytes, .masked = true});
  append_close_button(dialog, "cancel", context.tr("common.cancel"));
  dialog.actions.append("button",
                        {.id = "enter", .classes = {"primary"}, .text = context.tr("common.ok"), .submits = true});
  dialog.scrim.on(ui::Event::submit, [dialog, &field, on_password = std::move(on_password)] {
    dialog.scrim.remove();
    on_password(field.value());
  });
  field.focus();
}

ui::Element& append_close_button(const Dialog& dialog, std::string id, std::string text) {
  return dialog.actions.append("button", {.id = std::move(id), .text = std::move(text)}).on(ui::Event::click, [dialog] {
    dialog.scrim.remove();
  });
}

ui::Element& append_field(ui::Element& parent, std::string label, ui::ElementOptions input) {
  auto& field = parent.append("div", {.classes = {"field"}});
  field.append("label", {.text = std::move(label)});
  return field.append("input", std::move(input));
}

ui::Element& append_choices(ui::Element& parent, const std::vector<Choice>& choices, std::size_t chosen,
                            const std::function<void(std::size_t)>& on_choice) {
  auto& row = parent.append("div", {.classes = {"choices"}});
  for (std::size_t index = 0; index < choices.size(); ++index) {
    auto& button =
        row.append("button", {.id = choices[index].id, .text = choices[index].text, .checked = index == chosen});
    button.on(ui::Event::click, [&row, &button, index, on_choice] {
      for (const auto& other : row.children()) other->set_checked(other.get() == &button);
      on_choice(index);
    });
  }
  return row;
}

ui::Element& append_problem(ui::Element& parent) {
  return parent.append("p", {.classes = {"problem"}, .icon = "warning", .hidden = true});
}

void show_problem(ui::Element& line, std::string text) {
  line.set_hidden(text.empty());
  line.set_text(std::move(text));
}

std::string explain_reach(const settings::Translations& texts, const session::Address& address) {
  constexpr std::array keys{"reach.this_computer", "reach.local_network", "reach.private_network", "reach.internet"};
  return texts.get(keys.at(static_cast<std::size_t>(session::reach_of(address))),
                   {{"port", std::to_string(address.port)}});
}

std::string local_time_text(std::chrono::system_clock::time_point time) {
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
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
