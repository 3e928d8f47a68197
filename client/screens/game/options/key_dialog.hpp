#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// Lets the player give each action another key.
void open_key_bindings(Context& context);

}  // namespace isosweep::screens
