#pragma once

#include <functional>
#include <string>

#include "client/screens/context.hpp"
#include "client/screens/widgets.hpp"
#include "client/session/problem.hpp"

// Dialogs and sentences that several screens share.
namespace isosweep::screens {

// scrim#ID > dialog > (h2, .body, .actions). The body scrolls if the window is too small.
struct Dialog {
  ui::Element& scrim;  // remove it to close the dialog; Escape does so
  ui::Element& body;
  ui::Element& actions;
};

Dialog open_dialog(ui::Element& parent, std::string id, std::string title);

// A sentence and an OK button, in the overlay.
void open_message(Context& context, Message message, const std::function<void()>& on_read = [] {});

void open_settings(Context& context);
// Puts the settings dialog, if it is open, into the current language.
void translate_settings(Context& context);
// Lets the player give each action another key.
void open_key_bindings(Context& context);

// Asks before something that cannot be undone.
void open_confirmation(Context& context, Message question, std::string action, std::function<void()> on_confirm);

// Closes when the password is given.
void open_password_prompt(Context& context, std::string id, Message question,
                          std::function<void(const std::string&)> on_password);

// Puts the text on the clipboard, and shows the notice once it is there. If the system refuses, a dialog offers the
// text for copying by hand.
void copy_text(Context& context, const std::string& text, std::string notice);

// Closes the dialog, and then calls `then`.
ui::Element& append_close_button(const Dialog& dialog, ui::ElementOptions button, std::function<void()> then = {});

// Who can use a server's address, and what to do for those who cannot.
std::string explain_reach(const settings::Translations& texts, const session::Address& address);

// A sentence in the player's language.
std::string explain(const settings::Translations& texts, const session::Problem& problem,
                    const session::Address& address);

}  // namespace isosweep::screens
