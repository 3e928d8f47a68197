#include "client/screens/menu/password_dialog.hpp"

#include "client/screens/dialogs.hpp"
#include "proto/limits.hpp"

namespace isosweep::screens {

ui::Element& open_password_dialog(Context& context, PasswordQuestion question,
                                  std::function<void(const std::string&)> on_password,
                                  const std::function<void()>& on_cancel) {
  const Dialog dialog = open_dialog(context.window.page(), std::move(question.id), std::move(question.words.title));
  dialog.scrim.on(ui::Event::cancel, on_cancel);
  dialog.body.append("p", {.text = std::move(question.words.text)});
  auto& field = append_field(dialog.body, context.tr("join.password"),
                             {.id = "password", .max_length = proto::max_secret_bytes, .masked = true});
  auto& problem = append_problem(dialog.body);
  show_problem(problem, std::move(question.problem));
  append_button(dialog.actions, {.id = "cancel", .text = context.tr("common.cancel")}, on_cancel);
  dialog.actions.append("button",
                        {.id = "enter", .classes = {"primary"}, .text = std::move(question.action), .submits = true});
  dialog.scrim.on(ui::Event::submit, [&context, &field, &problem, on_password = std::move(on_password)] {
    const std::string password = field.value();
    if (password.size() > proto::max_secret_bytes) {
      show_problem(problem, context.tr("join.long_password"));
    } else if (!password.empty()) {
      on_password(password);
    }
  });
  field.focus();
  return dialog.scrim;
}

}  // namespace isosweep::screens
