#pragma once

#include "client/ui/wishes.hpp"

namespace isosweep::desktop {

// As they are now. Whatever the system does not say is left as it is by default.
ui::Wishes system_wishes();

}  // namespace isosweep::desktop
