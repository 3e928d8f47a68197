#pragma once

#include <functional>
#include <string>

#include "client/screens/context.hpp"

namespace isosweep::screens {

struct PasswordQuestion {
  std::string id = "password-prompt";
  Message words{};
  std::string action{};   // the button that sends it
  std::string problem{};  // with the last try, if there was one
};

// Returns its scrim. The dialog stays open after either call, for the caller to remove.
ui::Element& open_password_dialog(Context& context, PasswordQuestion question,
                                  std::function<void(const std::string&)> on_password,
                                  const std::function<void()>& on_cancel);

}  // namespace isosweep::screens
