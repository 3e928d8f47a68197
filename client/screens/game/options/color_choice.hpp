#pragma once

#include "client/screens/context.hpp"
#include "client/session/session.hpp"

namespace isosweep::screens {

// The session must outlive the dialog.
void open_color_choice(Context& context, session::Session& session);

}  // namespace isosweep::screens
