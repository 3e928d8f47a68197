#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// Puts the text on the clipboard, and shows the notice once it is there. If the system refuses, a dialog offers the
// text for copying by hand.
void copy_text(Context& context, const std::string& text, std::string notice);

}  // namespace isosweep::screens
