#pragma once

#include "client/screens/context.hpp"

// Making a second device the same person.
namespace isosweep::screens {

// On the first: a code, and its link as a QR code. With `web`, the link is for a browser.
void open_link_code(Context& context, const session::Destination& server, bool web);
// On the second: asks for the code.
void open_code_entry(Context& context, const session::Destination& server);
// Says whose the code is, and links this device if the player agrees. That leads to their rooms.
void offer_link(Context& context, const session::Destination& server, const std::string& code);

}  // namespace isosweep::screens
