#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// The player on one server: their devices, the ways to add one, and being forgotten. With `web`, it has a page.
void open_devices(Context& context, const session::Destination& server, bool web);

}  // namespace isosweep::screens
