#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// The buttons that export the history to one file, and merge such a file into it.
void append_history_transfer(Context& context, ui::Element& parent);

}  // namespace isosweep::screens
