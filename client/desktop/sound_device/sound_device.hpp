#pragma once

#include "client/desktop/sound/speaker.hpp"

namespace isosweep::desktop {

std::unique_ptr<SoundDevice> open_sound_device();

}  // namespace isosweep::desktop
